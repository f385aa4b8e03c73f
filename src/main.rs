fn main() -> std::process::ExitCode {
    trajrl::run()
}
