//! The rules that an action can break.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("it is another seat's move")]
    OutOfTurn,
    #[error("{0}")]
    NotNow(&'static str),
    #[error("there are not enough cards to pay")]
    CannotPay,
    #[error("no such piece is left: the limits are 15 roads, 5 settlements and 4 cities")]
    NoPiece,
    #[error("that place is taken")]
    Taken,
    #[error("a settlement cannot be beside another building")]
    TooClose,
    #[error("a settlement must touch your road")]
    NoRoad,
    #[error("an opening road must touch the settlement just placed")]
    WrongSettlement,
    #[error("a road must join your road or building, and not through a rival's building")]
    Unconnected,
    #[error("a city must replace your own settlement")]
    NotYourSettlement,
    #[error("the robber must move to another tile")]
    RobberStays,
    #[error("the friendly robber spares anyone on 2 points")]
    Spared,
    #[error("the victim must be a rival on that tile who has a card, if there is one")]
    WrongVictim,
    #[error("the deck is empty")]
    DeckEmpty,
    #[error("you do not have that card")]
    NoCard,
    #[error("only one card can be played in a turn")]
    SecondCard,
    #[error("a card cannot be played on the turn it was bought")]
    NewCard,
    #[error("Road Building needs a road that can be placed")]
    NoPlaceForRoad,
    #[error("Year of Plenty takes two cards")]
    NotTwoCards,
    #[error("the bank does not have that")]
    BankShort,
    #[error("the bank's rate is 4, or 3 or 2 with the right port")]
    WrongRate,
    #[error("a resource cannot be on both sides of a trade")]
    SameResource,
    #[error("both sides of a trade must give something")]
    Gift,
    #[error("a trade is between the seat on turn and another seat")]
    WrongPartner,
    #[error("the other seat does not have those cards")]
    PartnerCannotPay,
    #[error("chance cannot have that outcome")]
    ImpossibleLuck,
}
