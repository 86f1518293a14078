"""The helper that runs a user's own Python for astar. Start reading at serving.py.

It needs Python 3.9 and the standard library. Its modules are compiled into the program, which
sends them down a pipe, so nothing is installed and nothing is written to disk.
"""
