early-check-title = Waiting for the questions
early-check = ⏳ I am still reading. Any questions are on their way.
