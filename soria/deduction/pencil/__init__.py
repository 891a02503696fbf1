"""Reasoning as a person does it, on bitmasks. Others use it through `explain` and `hints`.

facts     a set of marks is an int, with two bits for each cell: its no and its yes
move      a step before it is put into words
clash     a move with no marks: what it uses is impossible
"""
