#!/bin/sh
# Bandit with its tests for the nine classes. Scans the working folder and writes $KENSCAN_SARIF.

paths=B202
commands=B404,B601,B602,B603,B604,B605,B606,B607,B609
html=B308,B701,B702,B703,B704
sql=B608,B610,B611
code=B102,B201,B307,B612
deserialization=B301,B302,B403,B506,B614
xml=B313,B314,B315,B316,B317,B318,B319,B405,B406,B407,B408,B409,B411
requests=B310

# The tree's own .bandit files are not read: Bandit stops if there are two, or if one skips a test named here.
exec bandit --recursive . --quiet --ini /dev/null --format sarif --output "${KENSCAN_SARIF:?}" \
  --tests "$paths,$commands,$html,$sql,$code,$deserialization,$xml,$requests"
