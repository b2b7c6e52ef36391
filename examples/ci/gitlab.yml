kenscan:
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  script:
    # Set KENSCAN_REPOSITORY to the address that you clone kenscan from.
    - git clone --depth 1 "$KENSCAN_REPOSITORY" /tmp/kenscan
    - (cd /tmp/kenscan && npm ci --include=dev)
    # Merged results and merge trains build on the first of these. Other pipelines leave it empty.
    - >-
      node /tmp/kenscan/dist/cli/main.js scan
      --base "${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}"
      --output gitlab=code-quality.json
  artifacts:
    when: always
    reports:
      codequality: code-quality.json

# A merge request shows its report only if the target branch has one to compare it with.
kenscan-target:
  image: node:22
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GIT_STRATEGY: none
  script:
    - echo "[]" > code-quality.json
  artifacts:
    expire_in: never
    reports:
      codequality: code-quality.json
