fn main() -> std::process::ExitCode {
    hotseat::run()
}
