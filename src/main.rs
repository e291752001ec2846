use std::process::ExitCode;

fn main() -> ExitCode {
    kote::process::serve_if_asked();

    kote::cli::main()
}
