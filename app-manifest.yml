# The GitHub App that the set-up page creates. The page adds the webhook and redirect addresses.
name: spec-refiner
description: Asks about the gaps in a pull request's spec and commits the answers.
public: false

default_permissions:
  checks: write # the check run
  contents: write # reading specs, the commit, and resolving threads
  issues: read # needed to receive comments on a pull request's conversation
  merge_queues: read # the check on merge groups
  metadata: read # who has write access
  pull_requests: write # questions, replies and reactions

# check_run, check_suite and installation arrive without being listed.
default_events:
  - issue_comment
  - merge_group
  - pull_request
  - pull_request_review
  - pull_request_review_comment
  - pull_request_review_thread
