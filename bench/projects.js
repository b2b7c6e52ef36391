const github = (name, refs) => ({ project: name.split("/")[1], url: `https://github.com/${name}`, ...refs });

/** Exams: no release of these calibrates a pack. `current` was the default branch when the figures were taken. */
export const tcpdump = github("the-tcpdump-group/tcpdump", {
  old: "tcpdump-4.9.0",
  current: "39b50f76672bca4af7d7eb52604c5b692c6b6b2c",
});
export const openjpeg = github("uclouvain/openjpeg", {
  old: "version.2.1",
  current: "9dd4b3c98a78f50a48fb08f27bf198d4ae1d8528",
});
export const krb5 = github("krb5/krb5", {
  old: "krb5-1.12-final",
  current: "473b51b640bef2e97c490d6f2985658befa89c16",
});

export const zlib = github("madler/zlib");
export const expat = github("libexpat/libexpat");

/** No pair comes from these. */
export const unseen = [
  github("nginx/nginx", { current: "3f6f7824d4e2eb1ac37dec76683d525ac0ff521c" }),
  github("facebook/rocksdb", { current: "1dfa7297933df05237ac11376d6cb69d32591b1d" }),
];
