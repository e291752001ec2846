//! Only the owner is let in.

use std::net::TcpListener;

use serde_json::json;

use super::{SUM, with_sum};
use crate::support::Sandbox;
use crate::support::web::Served;

#[test]
fn a_request_needs_the_secret_and_the_pages_own_host_and_origin() {
    let (sandbox, served) = with_sum();
    let (host, base) = (&served.host, &served.base);
    assert!(host.starts_with("127.0.0.1:"), "{host}");
    assert_ne!(*base, Served::new(&sandbox).base);
    let body = json!({"file": SUM, "text": "x"}).to_string();
    let save = |base: &str, extra: &[&str]| {
        let length = format!("Content-Length: {}", body.len());
        let headers = [&[&length, "Content-Type: application/json"], extra].concat();
        served
            .ask(&format!("POST {base}api/save"), &headers, &body)
            .status
    };
    let (own, rebound) = (
        format!("Host: {host}"),
        host.replace("127.0.0.1", "Host: evil.example"),
    );
    let other_secret = format!("/{}/", "0".repeat(32));
    for base in ["/", "//", &other_secret, &format!("{}/", &base[..32])] {
        assert_eq!(save(base, &[&own]), 403, "{base}");
        let page = served.ask(&format!("GET {base}"), &[&own], "");
        assert_eq!(page.status, 403);
        assert!(page.body.contains("kote web") && !page.body.contains(&served.base));
    }
    for headers in [
        &[][..],
        &[&*rebound],
        &["Host: 127.0.0.1"],
        &[&own, &rebound],
        &[&own, "Origin: http://evil.example"],
        &[&own, "Origin: null"],
        &[&own, "Origin: http://127.0.0.1:1"],
        &[&own, &format!("Origin: http://{host}.evil.example")],
    ] {
        assert_eq!(save(base, headers), 403, "{headers:?}");
    }
    assert!(!sandbox.path(SUM).exists());
    assert_eq!(save(base, &[&own, &format!("Origin: http://{host}")]), 200);
    assert_eq!(sandbox.read(SUM), "x");
}

#[test]
fn a_large_or_malformed_request_is_refused_and_the_server_goes_on() {
    let (_sandbox, served) = with_sum();
    let post = |name: &str, kind: &str, length: usize, body: &str| {
        let headers = [
            format!("Host: {}", served.host),
            format!("Content-Type: {kind}"),
            format!("Content-Length: {length}"),
        ];
        let path = format!("POST {}api/{name}", served.base);
        served.ask(&path, &headers.each_ref().map(String::as_str), body)
    };
    // It is refused before a byte of its body is sent.
    let large = post("save", "application/json", (4 << 20) + 1, "");
    assert_eq!((large.status, large.body.contains("4 MiB")), (413, true));
    assert_eq!(post("list", "text/plain", 2, "{}").status, 400);
    let deep = "[".repeat(5000);
    for (name, body) in [
        ("save", "{"),
        ("save", "{}"),
        ("nothing", "{}"),
        ("list", &deep),
        ("exam", r#"{"problems":0,"minutes":1}"#),
    ] {
        assert_eq!(
            post(name, "application/json", body.len(), body).status,
            400,
            "{name}"
        );
    }
    for path in [
        "../../Cargo.toml",
        "../replay/page.js",
        "%2e%2e/x",
        "api/list",
        "replays/0",
    ] {
        assert_eq!(served.get(path).status, 404, "{path}");
    }
    let page = served.get("");
    assert!(page.status == 200 && page.head.contains("default-src 'none'; script-src 'self';"));
}

#[test]
fn no_path_leads_out_of_the_learners_own_solutions() {
    let ((sandbox, served), outside) = (with_sum(), Sandbox::new());
    outside.write("secret.py", "print('secret')\n");
    sandbox.write("solutions/sum/reference/r.py", "print('secret')\n");
    let absolute = outside.path("secret.py").display().to_string();
    let climbing = format!(
        "solutions/../../{}/secret.py",
        outside.root().file_name().unwrap().display()
    );
    let paths = vec![
        &absolute,
        &climbing[..],
        "solutions/sum/reference/r.py",
        "problems/sum/checker.py",
        "kote.toml",
        ".git/x.py",
        "",
    ];
    #[cfg(unix)]
    let paths = {
        use std::os::unix::fs::symlink;
        symlink(outside.root(), sandbox.path("out")).unwrap();
        symlink(&absolute, sandbox.path("link.py")).unwrap();
        symlink(outside.path("new.py"), sandbox.path("dangling.py")).unwrap();
        symlink("solutions/sum/reference", sandbox.path("peek")).unwrap();
        let links = [
            "out/secret.py",
            "out/deeper/new.py",
            "link.py",
            "dangling.py",
            "peek/r.py",
        ];
        [paths, links.into()].concat()
    };
    for file in paths {
        for name in [
            "open", "peek", "read", "save", "check", "run", "why", "replay", "walk",
        ] {
            let given =
                json!({"file": file, "problem": "sum", "text": "x", "input": "", "insists": true});
            let heard = served.call(name, given);
            assert!(
                heard.error().contains("not one of your solutions"),
                "{name} {file}"
            );
        }
    }
    assert_eq!(outside.read("secret.py"), "print('secret')\n");
    assert_eq!(outside.root().read_dir().unwrap().count(), 1);
}

#[test]
fn a_busy_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let ran = Sandbox::new().kote(&["web", "--no-open", "--port", &port]);
    ran.exits(2)
        .says(&format!("port {port} is in use"))
        .says("--port");
    assert_eq!(ran.stdout, "");
}
