name: kenscan
description: Report the security flaws that a pull request or a push adds
inputs:
  token:
    description: For the comment, and to fetch commits that the checkout lacks. Without write access, the report is only in the job summary
    default: ${{ github.token }}
  checkout-path:
    description: Where the repository is checked out, if actions/checkout was given a path
    default: .
  fail-on:
    description: finding, confirmed, review or never. By default, what kenscan.json says, or else finding
    default: ""
  triage:
    description: Other scanners' SARIF files to rank, one a line. They never fail the job
    default: ""
  confirm:
    description: anthropic:MODEL or openai:MODEL. Doubtful items are sent to it, with their code
    default: ""
  api-key:
    description: The key for that model. Without one, as in a fork's pull request, nothing is sent
    default: ""
  upload-sarif:
    description: Whether to send the results to code scanning
    default: "false"
outputs:
  sarif:
    description: The path of the SARIF report
    value: ${{ steps.scan.outputs.sarif }}
  triaged:
    description: The path of the other scanners' SARIF, with kenscan's verdicts added
    value: ${{ steps.scan.outputs.triaged }}
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
    - name: Install kenscan
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --include=dev --no-audit --no-fund
    - name: Scan
      id: scan
      shell: bash
      env:
        KENSCAN_CHECKOUT: ${{ inputs.checkout-path }}
        KENSCAN_TOKEN: ${{ inputs.token }}
        KENSCAN_TRIAGE: ${{ inputs.triage }}
        KENSCAN_CONFIRM: ${{ inputs.confirm }}
        KENSCAN_KEY: ${{ inputs.api-key }}
        KENSCAN_FAIL_ON: ${{ inputs.fail-on }}
      run: node "$GITHUB_ACTION_PATH/dist/cli/github-action.js"
    - name: Upload SARIF
      if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.scan.outputs.uploadable == 'true' }}
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@v3
      with:
        sarif_file: ${{ steps.scan.outputs.sarif }}
        # Under pull_request_target and workflow_run, the workflow's own ref is the default branch.
        ref: ${{ steps.scan.outputs.ref }}
        sha: ${{ steps.scan.outputs.sha }}
        checkout_path: ${{ github.workspace }}/${{ inputs.checkout-path }}
        category: kenscan
