kenscan:
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  script:
    # Set KENSCAN_REPOSITORY to the address that you clone kenscan from.
    - git clone --depth 1 "$KENSCAN_REPOSITORY" /tmp/kenscan
    - (cd /tmp/kenscan && npm ci)
    - node /tmp/kenscan/dist/cli/main.js scan --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --output gitlab=code-quality.json
  artifacts:
    when: always
    reports:
      codequality: code-quality.json
