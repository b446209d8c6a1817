# The theme of every spec in and below this folder.
edition: 2
