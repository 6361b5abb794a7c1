"""Turns posts into orders, and orders back into words.

A post passes through these stages, and `read` runs them:

    text/       lines, words, and the tokens that each word may be
    grammar/    each sentence as typed clauses, and the stretches that no clause accounts for
    meaning/    a clause as acts, against the match as its author's side knows it
    discourse/  the post as a whole: moods, addressees, corrections, and what is left unused
    assemble/   a unit's acts as one order, checked against the map and the rules; `intent/` chooses tiles
    ask/        doubts as questions that the GM can settle
    notation/   orders as strict words, for forms, suggestions and stored orders
"""
