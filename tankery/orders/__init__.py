"""Turns posts into orders, and orders back into words.

A post passes through these stages, and `read` runs them:

    language/   lines, words, terms, clauses; who is addressed and in what mood
    meaning/    what each clause tells a unit to do, as acts; what it leaves unexplained, as doubts
    post        which acts of a post count
    audit/      whatever the post mentions and those acts lack, as doubts
    draft       later acts replace or continue earlier ones
    legality    the draft against the map and the unit, giving an Order
    questions   doubts as problems that the GM can settle
"""
