name: spec-refiner
description: Asks about the gaps in a pull request's spec and commits the answers.
branding:
  icon: help-circle
  color: blue

inputs:
  token:
    description: The token to comment and commit with.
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

runs:
  using: composite
  steps:
    - id: release
      name: Fetch the released binary
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        REF: ${{ github.action_ref }}
      run: |
        if bash "$GITHUB_ACTION_PATH/deploy/install.sh" "$RUNNER_TEMP/spec-refiner/bin"; then
          echo "found=true" >> "$GITHUB_OUTPUT"
        else
          cd "$GITHUB_ACTION_PATH"
          echo "source=$(find Cargo.toml Cargo.lock app-manifest.yml src -type f | sort | xargs cat | shasum -a 256 | cut -c 1-32)" >> "$GITHUB_OUTPUT"
        fi
    - id: cache
      if: steps.release.outputs.found != 'true'
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/spec-refiner/bin
        key: spec-refiner-${{ runner.os }}-${{ runner.arch }}-${{ steps.release.outputs.source }}
    - name: Build it
      if: steps.release.outputs.found != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        rustup toolchain install 1.95 --profile minimal
        cargo +1.95 install --locked --force --no-default-features --path . --root "$RUNNER_TEMP/spec-refiner"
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
      run: PATH="$RUNNER_TEMP/spec-refiner/agent/node_modules/.bin:$PATH" "$RUNNER_TEMP/spec-refiner/bin/spec-refiner" action
