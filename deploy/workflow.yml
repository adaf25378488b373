# Copy this file to .github/workflows/spec-refiner.yml and set the `uses` line.
# To make it a required check, require `spec-refiner/verdict`, not this job.
name: spec-refiner

on:
  # A fork's pull request is read when someone comments in its conversation. To read it at each push as well, change
  # the next line to `pull_request_target:`. A public repository must allow that event in its Actions policy.
  # The job can then write on a stranger's pull request, so add no step that checks out or runs its code.
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, edited]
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
  statuses: write
  # Lets the job's own token call Copilot. Remove it if you choose another model.
  copilot-requests: write

jobs:
  refine:
    # Skips comments on issues, the empty review that comes with each reply, and edits that keep the base branch.
    if: >-
      (github.event_name != 'issue_comment' || github.event.issue.pull_request) &&
      (github.event_name != 'pull_request_review' || github.event.review.body) &&
      (github.event.action != 'edited' || github.event.comment || github.event.changes.base)
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # One job at a time for each pull request. The others wait their turn, so nothing is posted twice.
    concurrency:
      group: spec-refiner-${{ github.event.pull_request.number || github.event.issue.number || github.sha }}
      # Without this, a new job cancels the one that waits. Remove it if your Enterprise Server does not know it.
      queue: max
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
