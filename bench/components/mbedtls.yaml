# Model-labelled. Versions are those of the main line, so this holds for releases x.y.0 from 2.0.0 to 3.6.0.

# From the advisories of Mbed-TLS/mbedtls-docs at b8784b6. "All versions" is taken at its word.
CVE-2015-5291: { fixed: 2.1.2 }
CVE-2017-2784: { fixed: 2.4.2 }
CVE-2018-0487: { fixed: 2.7.0 }
CVE-2018-0488: { fixed: 2.7.0 }
CVE-2018-0497: { fixed: 2.12.0 }
CVE-2018-0498: { fixed: 2.12.0 }
CVE-2018-19608: { fixed: 2.14.1 }
CVE-2019-16910: { fixed: 2.19.0 }
CVE-2019-18222: { fixed: 2.20.0 }
CVE-2020-10932: { fixed: 2.22.0 }
CVE-2020-16150: { fixed: 2.24.0 }
CVE-2021-44732: { fixed: 3.1.0 }
CVE-2022-35409: { fixed: 3.2.0 }
CVE-2023-43615: { fixed: 3.5.0 }
CVE-2023-45199: { from: 3.2.0, fixed: 3.5.0 }
CVE-2024-23170: { fixed: 3.5.2 }
CVE-2024-23775: { fixed: 3.5.2 }
CVE-2024-28960: { from: 2.18.0, fixed: 3.6.0 }
CVE-2024-45157: { from: 2.26.0, fixed: 3.6.1 }
CVE-2024-45158: { from: 3.6.0, fixed: 3.6.1 }
CVE-2024-45159: { from: 3.2.0, fixed: 3.6.1 }
CVE-2024-49195: { from: 3.5.0, fixed: 3.6.2 }
CVE-2025-27809: { fixed: 3.6.3 }
CVE-2025-27810: { fixed: 3.6.3 }
CVE-2025-47917: { fixed: 3.6.4 }
CVE-2025-48965: { fixed: 3.6.4 }
CVE-2025-49087: { from: 3.6.1, fixed: 3.6.4 }
CVE-2025-49600: { from: 3.3.0, fixed: 3.6.4 }
CVE-2025-49601: { from: 3.3.0, fixed: 3.6.4 }
CVE-2025-52496: { fixed: 3.6.4 }
CVE-2025-52497: { fixed: 3.6.4 }
CVE-2025-54764: { fixed: 3.6.5 }
CVE-2025-59438: { fixed: 3.6.5 }
CVE-2025-66442: {}
CVE-2026-25832: { from: 3.5.0, fixed: 3.6.7 }
CVE-2026-25833: { from: 3.5.0, fixed: 3.6.6 }
CVE-2026-25834: { from: 3.3.0, fixed: 3.6.6 }
CVE-2026-25835: { from: 2.18.0, fixed: 3.6.6 }
CVE-2026-34871: { fixed: 3.6.6 }
CVE-2026-34872: { fixed: 3.6.6 }
CVE-2026-34873: { from: 3.5.0, fixed: 3.6.6 }
CVE-2026-34874: { from: 3.5.0, fixed: 3.6.6 }
CVE-2026-34875: { from: 3.5.0, fixed: 3.6.6 }
CVE-2026-34876: { from: 3.1.0, fixed: 3.6.6 }
CVE-2026-34877: { from: 2.19.0, fixed: 3.6.6 }
CVE-2026-35336: { fixed: 3.6.7 }
CVE-2026-49300: { fixed: 3.6.7 }
CVE-2026-50579: { from: 3.3.0, fixed: 3.6.7 }
CVE-2026-50580: { fixed: 3.6.7 }
CVE-2026-50581: { fixed: 3.6.7 }
CVE-2026-50583: { from: 3.5.0, fixed: 3.6.7 }
CVE-2026-50584: { from: 2.12.0, fixed: 3.6.7 }
CVE-2026-50585: { fixed: 3.6.7 }
CVE-2026-50586: { from: 2.0.0, fixed: 3.6.7 }
CVE-2026-50587: { from: 2.17.0, fixed: 3.6.7 }
CVE-2026-50588: { from: 3.3.0, fixed: 3.6.7 }
CVE-2026-50640: { from: 3.3.0, fixed: 3.6.7 }
CVE-2026-50713: { from: 3.6.3, fixed: 3.6.7 }
CVE-2026-54434: { from: 4.1.0 }
CVE-2026-54435: { fixed: 3.6.7 }
CVE-2026-54441: { fixed: 3.6.7 }
CVE-2026-73064: { from: 3.2.0, fixed: 3.6.7 }

# From the ChangeLog, which gives no id for most of these: the model matched ids to entries from what it knew of them.
CVE-2018-9988: { fixed: 2.8.0 } # overread in ssl_parse_server_key_exchange
CVE-2018-9989: { fixed: 2.8.0 } # overread in ssl_parse_server_psk_hint
CVE-2020-10941: { fixed: 2.21.0 } # RSA key import
CVE-2020-36421: { fixed: 2.23.0 } # modular exponentiation
CVE-2020-36422: { fixed: 2.23.0 } # ECC key import
CVE-2020-36423: { fixed: 2.23.0 } # Lucky 13 with accelerators
CVE-2020-36424: { fixed: 2.24.0 } # RSA and static DH blinding
CVE-2020-36425: { fixed: 2.24.0 } # a CRL's revocation date
CVE-2020-36426: { fixed: 2.24.0 } # overread in mbedtls_x509_crl_parse_der
CVE-2020-36475: { fixed: 2.25.0 } # unbounded mbedtls_mpi_exp_mod
CVE-2020-36476: { fixed: 2.24.0 } # plaintext left by mbedtls_ssl_read
CVE-2020-36477: { from: 2.18.0, fixed: 2.24.0 } # types of alternative names; the 2.16 branch needed no fix
CVE-2020-36478: { fixed: 2.25.0 } # the tag of algorithm parameters
CVE-2021-24119: { fixed: 2.26.0 } # base64 tables
CVE-2021-36647: { fixed: 2.27.0 } # RSA's window table
CVE-2021-43666: { fixed: 3.1.0 } # PKCS #12 with an empty password
CVE-2021-45450: { from: 2.18.0, fixed: 3.1.0 } # PSA's IVs
CVE-2021-45451: { from: 2.18.0, fixed: 3.1.0 } # PSA's nonces
CVE-2022-46392: { fixed: 3.3.0 } # RSA's window size
CVE-2022-46393: { from: 2.18.0, fixed: 3.3.0 } # DTLS connection ids
CVE-2023-52353: { from: 3.5.0, fixed: 3.6.0 } # the highest TLS version after a reset
CVE-2024-28755: { from: 3.5.0, fixed: 3.6.0 } # the same
CVE-2024-28836: { from: 3.5.0, fixed: 3.6.0 } # falling back to TLS 1.2
CVE-2024-30166: { from: 3.3.0, fixed: 3.6.0 } # a TLS 1.3 ClientHello with PSK
