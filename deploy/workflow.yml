# Copy this file to .github/workflows/spec-refiner.yml and set the `uses` line.
name: spec-refiner

on:
  # This event can write on a fork's pull request. That is safe here: no code is checked out or run.
  pull_request_target:
    types: [opened, reopened, synchronize, ready_for_review]
  issue_comment:
    types: [created, edited, deleted]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created, edited, deleted]
  merge_group:
    types: [checks_requested]

permissions:
  checks: write
  contents: write
  pull-requests: write
  # Lets the job's own token call Copilot. Remove it if you choose another model.
  copilot-requests: write

jobs:
  refine:
    # Skips comments on issues, and thread replies on forks, whose token is read-only.
    if: >-
      (github.event_name != 'issue_comment' || github.event.issue.pull_request) &&
      (!startsWith(github.event_name, 'pull_request_review') ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      (github.event_name == 'pull_request_review_comment' || github.event.review.body)))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # One job at a time for each pull request. Every job reads it whole, so a dropped one loses nothing.
    concurrency:
      group: spec-refiner-${{ github.event.pull_request.number || github.event.issue.number || github.sha }}
      cancel-in-progress: false
    steps:
      - uses: OWNER/spec-refiner@v0.1.0
        with:
          # Copilot reads the specs, and needs no secret. Who pays: in a personal repository, the owner's Copilot seat.
          # An organisation is billed by use, and needs the policy "Allow use of Copilot CLI billed to the organization".
          model: copilot

          # Or, in its place, a provider's key:
          # model: anthropic:claude-sonnet-5-6
          # model-key: ${{ secrets.ANTHROPIC_API_KEY }}

          # Or your own Claude plan, with a token from `claude setup-token`. For a team, use a key.
          # model: claude
          # claude-token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
