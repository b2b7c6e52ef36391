import { curl as curlRepository, expat as expatRepository, github } from "../projects.js";
import { textTreeOf } from "../support.js";
import { curlAdvisories, mbedtlsAdvisories, opensslAdvisories } from "./advisories.js";

const underscored = (version) => version.replaceAll(".", "_");

// `versionFiles` are those that exist to state the version, and `symbols` finds the start of an exported name.
// `recipes` is the library's folder in OpenEmbedded.

export const curl = {
  ...curlRepository,
  name: "curl",
  tagOf: (version) => `curl-${underscored(version)}`,
  advisories: curlAdvisories,
  versionFiles: ["include/curl/curlver.h"],
  symbols: /\b(?=(?:Curl|curlx?)_\w+\b(?!\.h))/g,
  recipes: "meta/recipes-support/curl",
};

/** This fork has OpenSSL's tags and commits, in a fraction of the space. */
export const openssl = {
  ...github("quictls/openssl"),
  name: "openssl",
  tagOf: (version) => (version.startsWith("1") ? `OpenSSL_${underscored(version)}` : `openssl-${version}`),
  advisories: opensslAdvisories,
  versionFiles: ["include/openssl/opensslv.h", "include/openssl/opensslv.h.in", "crypto/opensslv.h", "VERSION.dat"],
  symbols: /\b(?=(?:ASN1|BIO|BN|CMS|CRYPTO|DH|DSA|EC|ERR|EVP|OPENSSL|PEM|PKCS7|RSA|SSL|X509)_\w*[a-z])/g,
};

export const mbedtls = {
  ...github("Mbed-TLS/mbedtls"),
  name: "mbedtls",
  tagOf: (version) => `mbedtls-${version}`,
  advisories: mbedtlsAdvisories,
  versionFiles: ["include/mbedtls/version.h", "include/mbedtls/build_info.h"],
  symbols: /\b(?=mbedtls_\w+\b(?!\.h))/g,
};

export const expat = {
  ...expatRepository,
  name: "expat",
  tagOf: (version) => `R_${underscored(version)}`,
  root: "expat/",
  recipes: "meta/recipes-core/expat",
};

export const libxml2 = {
  ...github("GNOME/libxml2"),
  name: "libxml2",
  tagOf: (version) => `v${version}`,
  recipes: "meta/recipes-core/libxml",
};

export const releaseTree = (library, version) => textTreeOf(library, library.tagOf(version));
