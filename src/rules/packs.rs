//! What a pack may hold, and what its review looks for.

/// Of canonical JSON.
pub const MAX_BYTES: usize = 32_768;

/// At this similarity to an earlier pack, or more, a pack is a copy by the platform's rule,
/// which is not always enforced.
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

/// How the names of models start, on this subnet or off it.
pub const MODEL_FAMILIES: &[&str] = &[
    "deepseek", "qwen", "glm", "kimi", "gpt-", "claude-", "gemini-", "llama", "minimax-", "mistral",
];

/// What an `escalate` policy can watch for, at spec 25.
pub const SIGNALS: &[&str] = &["stall", "len", "toolerr", "noprog", "repeat"];

/// The scenarios of specs 26 and 27. The API has today's.
pub const SCENARIOS: &[&str] = &[
    "audio-synth-stft-peaks",
    "configure-git-webserver",
    "crack-7z-hash",
    "db-wal-recovery",
    "deterministic-tarball",
    "fix-code-vulnerability",
    "git-multibranch",
    "large-scale-text-editing",
    "largest-eigenval",
    "llm-inference-batching-scheduler",
    "nginx-request-logging",
    "parallel-particle-simulator",
    "path-tracing",
    "postgres-csv-clean",
    "puzzle-solver",
    "query-optimize",
    "regex-engine-from-scratch",
    "swe-bench-astropy-2",
    "torch-tensor-parallelism",
    "write-compressor",
];

/// For a model or a signal that is not among the `known`.
pub fn unknown_name(what: &str, name: &str, known: &[&str]) -> String {
    let known = known.join(", ");
    format!("unknown {what} `{name}`; at spec 25 there were {known}")
}
