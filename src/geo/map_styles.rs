//! The choices for maps in classes, and for maps of answers.

choice! {
    /// How the values on each side of the mean are divided into classes.
    pub enum ClassBreaks {
        #[default]
        EqualWidths = "minmwmax",
        EqualCounts = "medmw",
    }
}

choice! {
    /// The number of classes, half of which lie below the mean.
    pub enum ClassCount {
        Two = "2",
        Four = "4",
        #[default]
        Six = "6",
        Eight = "8",
        Ten = "10",
        Twelve = "12",
    }
}

impl ClassCount {
    /// How many lie below the mean, and how many above it.
    pub(crate) fn on_each_side(self) -> usize {
        match self {
            Self::Two => 1,
            Self::Four => 2,
            Self::Six => 3,
            Self::Eight => 4,
            Self::Ten => 5,
            Self::Twelve => 6,
        }
    }
}

choice! {
    /// How a map shows all answers to one item.
    pub enum AnswerStyle {
        #[default]
        Symbols = "symbols",
        Shares = "shares",
    }
}
