name: buildmedic
description: >-
  Labels an issue, finds the root cause of its build failure and proposes the fix.
  On a push, a schedule or a manual run, it learns from the repository's history instead.

inputs:
  since:
    description: When the bot was installed, such as 2027-01-31T12:00:00Z. Older commands never run.
    default: "" # The time of the event.
  token:
    description: The token to act with.
    default: ${{ github.token }}
  login:
    description: With the token of a GitHub App, the login that it acts as, such as my-app[bot].
    default: ""

runs:
  using: composite
  steps:
    # An App's token cannot ask whose it is, and under a wrong login the bot would not know its own comments.
    - if: startsWith(inputs.token, 'ghs_') && inputs.token != github.token && !inputs.login
      shell: bash
      run: |
        echo "::error title=buildmedic::With an App's token, also set the input login, such as my-app[bot]."
        exit 1

    - id: python
      uses: actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0
      with:
        python-version: "3.11"
        update-environment: false

    # buildmedic runs from the action's own files. Only its dependencies are installed, each checked by its hash.
    - id: plan
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # Outside GitHub's own images, this Python does not find its library by itself.
        libraries="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        pins="$(sha256sum < "$GITHUB_ACTION_PATH/triage.lock")"
        case "$GITHUB_EVENT_NAME" in push | schedule | workflow_dispatch) learns=true ;; *) learns=false ;; esac
        {
          echo "libraries=$libraries"
          echo "install-key=buildmedic-install-$RUNNER_OS-$RUNNER_ARCH-3.11-${pins%% *}"
          echo "learns=$learns"
        } >> "$GITHUB_OUTPUT"

    - id: install
      uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        path: ${{ runner.temp }}/buildmedic/triage
        key: ${{ steps.plan.outputs.install-key }}

    - shell: bash
      env:
        CACHED: ${{ steps.install.outputs.cache-hit }}
        LD_LIBRARY_PATH: ${{ steps.plan.outputs.libraries }}
        LEARNS: ${{ steps.plan.outputs.learns }}
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        install() {
          "$PYTHON" -m pip install --quiet --disable-pip-version-check --no-deps --require-hashes --only-binary :all: \
            --requirement "$GITHUB_ACTION_PATH/$1.lock" --target "$RUNNER_TEMP/buildmedic/$1" "$2"
        }
        # Bytecode is worth its time only in what goes into the cache.
        if [ "$LEARNS" = true ]; then bytecode=--compile; install learning --no-compile; else bytecode=--no-compile; fi
        if [ "$CACHED" != true ]; then install triage "$bytecode"; fi

    # A run that anybody can start by opening an issue may read the cache, but not write it.
    - if: steps.install.outputs.cache-hit != 'true' && steps.plan.outputs.learns == 'true'
      uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        path: ${{ runner.temp }}/buildmedic/triage
        key: ${{ steps.plan.outputs.install-key }}

    - uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        path: ${{ runner.temp }}/buildmedic/model
        key: buildmedic-model-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: buildmedic-model-

    - if: steps.plan.outputs.learns == 'true'
      uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        path: ${{ runner.temp }}/buildmedic/history
        key: buildmedic-history-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: buildmedic-history-

    - shell: bash
      env:
        BUILDMEDIC_LOGIN: ${{ inputs.token == github.token && 'github-actions[bot]' || inputs.login }}
        GITHUB_TOKEN: ${{ inputs.token }}
        LD_LIBRARY_PATH: ${{ steps.plan.outputs.libraries }}
        PYTHON: ${{ steps.python.outputs.python-path }}
        SINCE: ${{ inputs.since }}
      run: |
        project="$(cd "$GITHUB_ACTION_PATH/../.." && pwd)"
        cd "$RUNNER_TEMP/buildmedic"
        PYTHONPATH="$project:$PWD/triage:$PWD/learning" "$PYTHON" -P -m bot action --since "$SINCE" --cache .

    # Also after a fault, so that the next run goes on from here.
    - if: ${{ !cancelled() && steps.plan.outputs.learns == 'true' }}
      uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        path: ${{ runner.temp }}/buildmedic/history
        key: buildmedic-history-${{ github.run_id }}-${{ github.run_attempt }}

    - if: steps.plan.outputs.learns == 'true'
      uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        path: ${{ runner.temp }}/buildmedic/model
        key: buildmedic-model-${{ github.run_id }}-${{ github.run_attempt }}
