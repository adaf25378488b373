report-consequence = { $decision }。影响：{ $follows }
