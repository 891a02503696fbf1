"""Objectif: order the move cards so that the car stops on the goal terrain.

board    tiles in rows; a cell is a place on it, and the pawn is the car, on a cell and facing a way
program  move cards and turns, in the order they run
drive    what the car does under a program, one step at a time
puzzle   a board, a pawn, a goal and the cards to use; a claim is someone's answer to it
round    one puzzle, played until someone is right or nobody is left
race     rounds on one board, until someone reaches the target score
"""
