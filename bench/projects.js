export const github = (name, refs) => ({
  project: name.split("/")[1].toLowerCase(),
  url: `https://github.com/${name}`,
  ...refs,
});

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

export const curl = github("curl/curl");
export const zlib = github("madler/zlib");
export const expat = github("libexpat/libexpat");

/** No pair comes from these. */
export const unseen = [
  github("nginx/nginx", { current: "3f6f7824d4e2eb1ac37dec76683d525ac0ff521c" }),
  github("facebook/rocksdb", { current: "1dfa7297933df05237ac11376d6cb69d32591b1d" }),
];

/** Exams for injection. No pack is trained or calibrated on them. */
export const owasp = {
  java: github("OWASP-Benchmark/BenchmarkJava", { current: "79b9bd6177e07991a9c11dc19e457c840e229931" }),
  python: github("OWASP-Benchmark/BenchmarkPython", { current: "7cf0674b9a33788ac3105e4c4a75a7fdce4c44bd" }),
};
export const juliet = github("vulna-felickz/NIST-Juliet-CSharp-1.3", {
  current: "c1d96042216de5b5cf9f96e3db647788594e90cf",
});
export const wellKept = [
  github("jellyfin/jellyfin", { current: "c3ed1407ca698b0905de99da87b67415e6a62dbd" }),
  github("apache/guacamole-client", { current: "5be18be1eeadc4cc544c737c54bd761261d2ad65" }),
  github("sissbruecker/linkding", { current: "65813a75404b1319aca8b09700fadc0b15adabaf" }),
  github("ether/etherpad-lite", { current: "b827f5b3d93bc79fc9014c7d9f8b900956b8af65" }),
];

export const wellKeptPhpAndGo = [
  github("FreshRSS/FreshRSS", { current: "6c58b90518c30a165db1ee8ea34e0f3d12c6c898" }),
  github("wallabag/wallabag", { current: "5afc37df9303cf983864c288d46bb23f12221695" }),
  github("miniflux/v2", { project: "miniflux", current: "106cdd09e1557222303f3ed1376e1dadf0638621" }),
  github("muety/wakapi", { current: "2ed2e3faa16185b60aa13e149dd0b956e758aa50" }),
];

/** Applications that were never profiled, in Java, PHP, Python and Go. */
export const unprofiled = [
  github("bastillion-io/Bastillion", { current: "68a09811c7f0f0ad20369f31e3de82d15dd80e3a" }),
  github("kd2org/karadav", { current: "e14213a8041c4afb52bf31bdd5ba316940b5e4d2" }),
  github("motioneye-project/motioneye", { current: "505e250f09921056d2f355e33cbabb9bc2d2117f" }),
  github("root-gg/plik", { current: "64d2bdf4ae974ad0a50ff60980663340a47d6898" }),
];

/** A large application in PHP and one in Go. `frontEnd` names the folders of their JavaScript and TypeScript. */
export const large = [
  github("espocrm/espocrm", {
    current: "2cde9d980f84cfc3caa1adf3275a0817e1e49bfa",
    frontEnd: ["client", "frontend", "js"],
  }),
  github("harness/harness", { current: "ad5c8768ce22352903cddde95bd28f0358461a8c", frontEnd: ["web"] }),
];

/** CodeQL alerts that its authors labelled. */
export const zeroFalse = github("mhsniranmanesh/ZeroFalse", { current: "3ca00e44840c41cd479efce8b18fbaf8601e99e9" });

/** Histories for scans of changes. */
export const replayed = {
  development: [github("libarchive/libarchive", { current: "4fe6c584b6e5d0028877b3b58872e5474629bc74" }), krb5],
  sealed: [unseen[0], tcpdump, wellKept[2]],
};
