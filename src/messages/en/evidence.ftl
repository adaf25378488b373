# What a question rests on, and what its options cost.

tradeoff = (Trade-off: { $tradeoff })
read-by-api = This repository is too large to search as a whole, or could not be fetched, so I read single files.
