"""Events, questions, options and forecasts put into words, for every front end and the log."""
