"""Typed rolls: text in, and a request with its reading out. docs/typing.md lists what can be typed.

    tidy → labels (with wrappers) → scanner (with rollers) → binding → repeats → sides → grammar → writing

Text is never guessed at. Where it can't be read, or has two readings, the error gives the part at fault as `start` and
`end`, and `choices` of text that would be read.
"""
