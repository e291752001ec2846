fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let heights = text.split_whitespace().skip(1);
    println!("{}", heights.map(|word| word.parse::<u32>().unwrap()).max().unwrap());
}
