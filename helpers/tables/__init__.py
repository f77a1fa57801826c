"""The reader of users' files.

`opening` turns a file into a `Sheet` of cells. `reading` turns a sheet into a data set, and learns
an `Encoding`, by which every later table is read.
"""
