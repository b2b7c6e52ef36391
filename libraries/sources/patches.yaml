# Layers of BitBake recipes, whose patch files say how a CVE was fixed in an older version.
# `branches` matches those that are kept. The others hold work that is still being reviewed.
- url: https://github.com/openembedded/openembedded-core
  branches: "^[a-z]+$"
- url: https://github.com/openembedded/meta-openembedded
  branches: "^[a-z]+$"
