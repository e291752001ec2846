//! The words and expressions of one line of a description.

use crate::error::{Error, Result};
use crate::input::alphabet::Alphabet;
use crate::input::expr::{Expr, Operator, Range, Relation};
use crate::input::plan::Plan;
use crate::text;

pub struct Cursor<'a> {
    rest: &'a str,
    /// The names of the numbers so far, by field.
    numbers: Vec<Option<String>>,
    /// The names of the earlier columns of a row.
    pub columns: Vec<&'a str>,
    /// The sizes of this line that were written as ranges, each with the end of its name.
    pub sizes: Vec<(&'static str, Range)>,
}

fn in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str, plan: &Plan) -> Self {
        let fields = plan.fields.iter().enumerate();
        let numbers = fields.map(|(id, field)| plan.range(id).map(|_| field.name.clone()));
        Self {
            rest: line.trim(),
            numbers: numbers.collect(),
            columns: Vec::new(),
            sizes: Vec::new(),
        }
    }

    /// Makes the next field, a number, known to the rest of the line.
    pub fn declare(&mut self, name: &str) {
        self.numbers.push(Some(name.to_owned()));
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    fn advance(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
    }

    pub fn expected(&self, what: &str) -> Error {
        let found = text::clip(&text::visible(self.rest), 24);
        Error::new(match self.rest {
            "" => t!("input.expected-at-end", what = what),
            _ => t!("input.expected", what = what, found = found),
        })
    }

    /// Takes a sign or a whole word, if it is next.
    pub fn take(&mut self, word: &str) -> bool {
        let after = self.rest.strip_prefix(word);
        let found =
            after.is_some_and(|after| !(word.ends_with(in_name) && after.starts_with(in_name)));
        if found {
            self.advance(word.len());
        }
        found
    }

    /// Takes the first of these words that is next, and gives what it stands for.
    pub fn one_of<T: Copy>(&mut self, words: &[(&str, T)]) -> Option<T> {
        let (_, meaning) = words.iter().find(|(word, _)| self.take(word))?;
        Some(*meaning)
    }

    pub fn need(&mut self, word: &str) -> Result<()> {
        match self.take(word) {
            true => Ok(()),
            false => Err(self.expected(&format!("`{word}`"))),
        }
    }

    pub fn finish(&self) -> Result<()> {
        match self.rest {
            "" => Ok(()),
            _ => Err(self.expected(&t!("input.the-end"))),
        }
    }

    fn word(&self) -> &'a str {
        let end = self.rest.find(|letter| !in_name(letter));
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    pub fn name(&mut self) -> Option<&'a str> {
        let word = self.word();
        word.chars().next().filter(|c| !c.is_ascii_digit())?;
        self.advance(word.len());
        Some(word)
    }

    /// Whether names and a colon come next.
    pub fn at_declaration(&self) -> bool {
        self.rest.split_once(':').is_some_and(|(names, _)| {
            names.ends_with(in_name) && names.chars().all(|letter| letter == ' ' || in_name(letter))
        })
    }

    /// `R C:`
    pub fn names(&mut self) -> Result<Vec<&'a str>> {
        let names: Vec<&str> = std::iter::from_fn(|| self.name()).collect();
        if names.is_empty() {
            return Err(self.expected(&t!("input.a-name")));
        }
        self.need(":")?;
        Ok(names)
    }

    /// Everything up to the next space.
    pub fn token(&mut self) -> Option<&'a str> {
        let token = self.rest.split_whitespace().next()?;
        self.advance(token.len());
        Some(token)
    }

    pub fn tokens(&mut self) -> Vec<&'a str> {
        std::iter::from_fn(|| self.token()).collect()
    }

    pub fn alphabet(&self, tokens: &[&str], numeric: bool) -> Result<Alphabet> {
        if tokens.is_empty() {
            return Err(self.expected(&t!("input.some-cells")));
        }
        Alphabet::parse(tokens, numeric)
            .map_err(|token| Error::new(t!("input.bad-cell", cell = text::visible(token))))
    }

    pub fn relation(&mut self) -> Result<Relation> {
        let relation = self.one_of(&Relation::SIGNS);
        relation.ok_or_else(|| self.expected("= != < <= > >="))
    }

    pub fn range(&mut self) -> Result<Range> {
        let low = self.expr()?;
        self.need("..")?;
        self.range_from(low)
    }

    /// A range, or one value.
    pub fn length(&mut self) -> Result<Range> {
        let low = self.expr()?;
        match self.take("..") {
            true => self.range_from(low),
            false => Ok(Range::new(low.clone(), low)),
        }
    }

    /// A size. A range becomes a hidden number of its own.
    pub fn size(&mut self, suffix: &'static str) -> Result<Expr> {
        let range = self.length()?;
        if range.low == range.high {
            return Ok(range.low);
        }
        self.sizes.push((suffix, range));
        self.numbers.push(None);
        Ok(Expr::Number(self.numbers.len() - 1))
    }

    /// What stands between two quotation marks, with its backslashes.
    pub fn quoted(&mut self) -> Result<&'a str> {
        let found = pattern!(r#"^"(?:\\.|[^"\\])*""#).find(self.rest);
        let found = found
            .ok_or_else(|| self.expected("`\"{1..9} {up|down}\"`"))?
            .as_str();
        self.advance(found.len());
        Ok(&found[1..found.len() - 1])
    }

    pub fn range_from(&mut self, low: Expr) -> Result<Range> {
        let mut range = Range::new(low, self.expr()?);
        if self.take("by") {
            let not_a_step = self.expected(&t!("input.a-number"));
            range.step = self
                .expr()?
                .value(&[])
                .filter(|step| *step > 0)
                .ok_or(not_a_step)?;
        }
        match range.bounds(&[]) {
            Some((low, high)) if low > high => {
                Err(Error::new(t!("input.empty-range", low = low, high = high)))
            }
            _ => Ok(range),
        }
    }

    pub fn expr(&mut self) -> Result<Expr> {
        let mut left = self.product()?;
        while let Some(sign) = self.one_of(&[("+", Operator::Add), ("-", Operator::Subtract)]) {
            left = join(left, sign, self.product()?)?;
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Expr> {
        let mut left = self.power()?;
        while let Some(sign) = self.one_of(&[("*", Operator::Multiply), ("/", Operator::Divide)]) {
            left = join(left, sign, self.power()?)?;
        }
        Ok(left)
    }

    fn power(&mut self) -> Result<Expr> {
        if self.take("-") {
            return join(Expr::Constant(0), Operator::Subtract, self.power()?);
        }
        let base = self.atom()?;
        match self.take("^") {
            true => join(base, Operator::Power, self.power()?),
            false => Ok(base),
        }
    }

    fn atom(&mut self) -> Result<Expr> {
        if self.take("(") {
            let inner = self.expr()?;
            return self.need(")").map(|()| inner);
        }
        if let Some(call) = self.one_of(&[("min(", Operator::Min), ("max(", Operator::Max)]) {
            let left = self.expr()?;
            self.need(",")?;
            let right = self.expr()?;
            return self.need(")").map(|()| left.join(call, right));
        }
        if let Some(name) = self.name() {
            return self.lookup(name);
        }
        let digits = self.word();
        let value = digits.replace('_', "").parse();
        let value = value.map_err(|_| self.expected(&t!("input.a-number")))?;
        self.advance(digits.len());
        Ok(Expr::Constant(value))
    }

    fn lookup(&self, name: &str) -> Result<Expr> {
        if let Some(column) = self.columns.iter().position(|known| *known == name) {
            return Ok(Expr::Column(column));
        }
        let numbers = || self.numbers.iter().map(Option::as_deref);
        let id = numbers().position(|known| known == Some(name));
        id.map(Expr::Number).ok_or_else(|| {
            let error = Error::new(t!("input.unknown-number", name = name));
            suggest(error, name, numbers().flatten())
        })
    }
}

fn join(left: Expr, operator: Operator, right: Expr) -> Result<Expr> {
    let constant = left.value(&[]).and(right.value(&[])).is_some();
    let joined = left.join(operator, right);
    match joined.value(&[]) {
        None if constant => Err(Error::new(t!("input.no-result"))),
        _ => Ok(joined),
    }
}

pub fn suggest<'a>(error: Error, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    match text::nearest(name, known) {
        Some(near) => error.help(t!("input.did-you-mean", name = near)),
        None => error,
    }
}
