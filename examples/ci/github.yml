name: kenscan
on: [pull_request, merge_group]
permissions:
  contents: read
  pull-requests: write
# A slow run for an older commit must not have the last word in the comment.
concurrency:
  group: kenscan-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true
jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: OWNER/kenscan@main
