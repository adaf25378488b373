name: spec-refiner
description: Asks about the gaps in a pull request's spec and commits the answers.
branding:
  icon: help-circle
  color: blue

inputs:
  token:
    description: The token to comment and commit with, the job's or a GitHub App's. A personal token is refused.
    default: ${{ github.token }}
  model:
    description: copilot, claude, anthropic:NAME or openai:NAME. Without it, no text leaves for a model.
  model-url:
    description: The address of an OpenAI-compatible server.
  model-key:
    description: The provider's key.
  copilot-token:
    description: The token for the model copilot. The job's own needs the permission copilot-requests.
    default: ${{ github.token }}
  claude-token:
    description: The token for the model claude, from `claude setup-token`.
  build:
    description: Set it to true to compile the source when no release was built from it. That takes minutes in every job.
    default: "false"

runs:
  using: composite
  steps:
    - name: Install spec-refiner
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        BUILD: ${{ inputs.build }}
      run: bash "$GITHUB_ACTION_PATH/deploy/install.sh" "$RUNNER_TEMP/spec-refiner"
    # A failure here is no reason to stop: the rules still ask, and the status says what is missing.
    - name: Install the coding agent
      if: startsWith(inputs.model, 'copilot') || startsWith(inputs.model, 'claude')
      continue-on-error: true
      shell: bash
      env:
        MODEL: ${{ inputs.model }}
      run: |
        mkdir -p "$RUNNER_TEMP/spec-refiner/agent"
        cd "$RUNNER_TEMP/spec-refiner/agent"
        add() { npm install --prefix . --ignore-scripts --no-audit --no-fund "$1"; }
        case "${MODEL%%:*}" in
          copilot) add @github/copilot@1.0.102 ;;
          claude) add @anthropic-ai/claude-code@2.1.358 && node node_modules/@anthropic-ai/claude-code/install.cjs ;;
        esac
    - name: Refine
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        SPEC_REFINER_DATA_DIR: ${{ runner.temp }}/spec-refiner/data
        SPEC_REFINER_MODEL: ${{ inputs.model }}
        SPEC_REFINER_MODEL_URL: ${{ inputs.model-url }}
        SPEC_REFINER_MODEL_KEY: ${{ inputs.model-key }}
        COPILOT_GITHUB_TOKEN: ${{ inputs.copilot-token }}
        CLAUDE_CODE_OAUTH_TOKEN: ${{ inputs.claude-token }}
      run: |
        # Dependabot's jobs get none of the repository's secrets, so a model would have no key.
        if [ "$GITHUB_ACTOR" = 'dependabot[bot]' ]; then export SPEC_REFINER_MODEL=none; fi
        export PATH="$RUNNER_TEMP/spec-refiner/agent/node_modules/.bin:$PATH"
        # With exec, the program itself gets the signal of a cancelled job.
        exec "$RUNNER_TEMP/spec-refiner/bin/spec-refiner" action
