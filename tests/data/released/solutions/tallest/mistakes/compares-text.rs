// verdict: WA
// en: Compares the heights as text, so 9 beats 10.
// ko: 키를 문자열로 비교해서 9가 10보다 큽니다.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().skip(1).max().unwrap());
}
