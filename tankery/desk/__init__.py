"""The GM's desk: the campaign's operations as a local web page. It has no rules or storage of its own."""
