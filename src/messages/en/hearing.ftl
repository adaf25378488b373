report-consequence = { $decision }. Consequence: { $follows }
