job-nothing-to-do = Nothing to do for this event.
job-fork = Nothing was posted, because this event's token is read-only on a fork's pull request. Comment `/refine` in the conversation to have the spec and all replies read. To read forks at each push, use `pull_request_target` in the workflow.
job-dependabot = Nothing was posted, because GitHub gave Dependabot's job a read-only token. Comment `/refine` in the conversation to have the pull request checked.
job-forbidden = { $cause }; give the workflow write permission for checks, contents, pull-requests and statuses
job-cancelled = the job was cancelled or ran out of time
job-failed = { $cause }; no answer is lost, so run the job again
