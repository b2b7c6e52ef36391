name: kenscan
description: Report the security flaws that a pull request adds
inputs:
  token:
    description: For the comment. Without write access, the report is only in the job summary
    default: ${{ github.token }}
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
      run: npm ci --no-audit --no-fund
    - name: Scan
      id: scan
      shell: bash
      env:
        KENSCAN_TOKEN: ${{ inputs.token }}
        KENSCAN_TRIAGE: ${{ inputs.triage }}
        KENSCAN_CONFIRM: ${{ inputs.confirm }}
        KENSCAN_KEY: ${{ inputs.api-key }}
        KENSCAN_FAIL_ON: ${{ inputs.fail-on }}
      run: node "$GITHUB_ACTION_PATH/dist/cli/github-action.js"
    - name: Upload SARIF
      if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.scan.outputs.sarif != '' }}
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@v3
      with:
        sarif_file: ${{ steps.scan.outputs.sarif }}
        category: kenscan
