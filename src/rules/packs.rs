//! What a pack may hold, and what its review looks for.

/// Of canonical JSON.
pub const MAX_BYTES: usize = 32_768;

/// At this similarity to an earlier pack, or more, a pack is a copy.
pub const COPY_SIMILARITY: f64 = 0.80;

/// The review takes a run of base64 this long for hidden content.
pub const SUSPECT_BASE64_RUN: usize = 200;

/// The models that a policy may call at spec 25.
pub const MODELS: &[&str] = &[
    "deepseek-v4-flash-0731",
    "deepseek-v4.1-flash",
    "qwen3.6-35b-a3b",
    "qwen3.8-27b",
    "glm-5.2",
    "glm-5.3",
    "glm-5.3-flash",
    "kimi-k3",
];

/// What an `escalate` policy can watch for, at spec 25.
pub const SIGNALS: &[&str] = &["stall", "len", "toolerr", "noprog", "repeat"];

/// The scenarios of spec 23, the last whose names validators published in their source. The API has
/// today's.
pub const SCENARIOS: &[&str] = &[
    "3d-model-format-legacy",
    "attention-mil",
    "audio-synth-stft-peaks",
    "configure-git-webserver",
    "crack-7z-hash",
    "custom-memory-heap-crash",
    "db-wal-recovery",
    "deterministic-tarball",
    "git-leak-recovery",
    "git-multibranch",
    "largest-eigenval",
    "llm-inference-batching-scheduler",
    "nginx-request-logging",
    "parallel-particle-simulator",
    "path-tracing",
    "pcap-to-netflow",
    "puzzle-solver",
    "query-optimize",
    "race-condition-fix",
    "regex-chess",
    "regex-engine-from-scratch",
    "schemelike-metacircular-eval",
    "swe-bench-astropy-2",
    "torch-tensor-parallelism",
    "tree-directory-parser",
    "write-compressor",
];
