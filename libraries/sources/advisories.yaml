# Where the default pack's advisories come from. For a CVE's score and CWE, an earlier source wins.

# The projects' own.
- { url: https://github.com/curl/curl-www, folder: docs }
- { url: https://github.com/openssl/release-metadata, folder: secjson }
- { url: https://github.com/Mbed-TLS/mbedtls-docs, folder: security-advisories }

# NVD, until April 2021.
- { url: https://github.com/vmcommunity/nvdlist }
# Ubuntu's tracker, until August 2024: fixed versions, commits and NVD's scores.
- { url: https://github.com/vulsio/vuls-data-raw-ubuntu-cve-tracker }
# CVE records with CISA's additions.
- { url: https://github.com/cisagov/vulnrichment }
# CPE ranges, mostly from 2024 on.
- { url: https://github.com/anchore/nvd-data-overrides, folder: data }
# OSV.dev's scores, and the repository of each CVE.
- { url: https://github.com/timothee-chauvin/eyeballvul_data, folder: data/vulns }
# Recent records of NVD, for the libraries that Julia builds.
- { url: https://github.com/JuliaLang/SecurityAdvisories.jl, folder: advisories/published }
# CISA's catalogue of known exploited vulnerabilities.
- { url: https://github.com/aboutcode-org/aboutcode-mirror-kev }
