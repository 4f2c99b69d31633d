//! The lines of a trace after the first: who did what, and what chance made of it.

use super::words::{read_land, read_lane, read_resource, read_site};
use crate::files::json::{Field, FieldError};
use crate::games::island::rules::{Action, DevCard, Hand, Luck, Move, Offer};

pub fn read_action(line: Field) -> Result<Action, FieldError> {
    let play = read_move(line)?;
    let luck = read_luck(line, play)?;
    let seat = line.get("seat")?.whole()?;
    Ok(Action { seat, play, luck })
}

fn read_luck(line: Field, play: Move) -> Result<Luck, FieldError> {
    Ok(match (play, line.optional("card")) {
        (Move::Roll, _) => {
            let [one, other] = line.get("dice")?.wholes()?;
            Luck::Dice(one, other)
        }
        (Move::Buy | Move::Robber { .. }, Some(card)) if card.is_word("hidden") => Luck::Hidden,
        (Move::Buy, _) => {
            let cards = DevCard::ALL.map(|card| (card.name(), card));
            Luck::Drawn(line.get("card")?.choice(&cards)?)
        }
        (Move::Robber { .. }, Some(card)) => Luck::Stolen(read_resource(card)?),
        _ => Luck::None,
    })
}

pub fn read_move(line: Field) -> Result<Move, FieldError> {
    let verb = line.get("do")?;
    Ok(match verb.text()?.trim().to_lowercase().as_str() {
        "settlement" => Move::Settlement(read_site(line.get("at")?)?),
        "city" => Move::City(read_site(line.get("at")?)?),
        "road" => Move::Road(read_lane(line.get("at")?)?),
        "roll" => Move::Roll,
        "discard" => Move::Discard(read_resource(line.get("card")?)?),
        "robber" => Move::Robber {
            to: read_land(line.get("at")?)?,
            victim: line.read_optional("victim", Field::whole)?,
        },
        "buy" => Move::Buy,
        "knight" => Move::Knight,
        "road_building" => Move::RoadBuilding,
        "plenty" => Move::Plenty(Hand::from_iter(line.get("cards")?.list(read_resource)?)),
        "monopoly" => Move::Monopoly(read_resource(line.get("card")?)?),
        "bank" => Move::Bank {
            give: read_resource(line.get("give")?)?,
            get: read_resource(line.get("get")?)?,
            rate: line.get("rate")?.whole()?,
        },
        "trade" => Move::Trade {
            offer: read_offer(line)?,
            with: line.get("with")?.whole()?,
        },
        "end" => Move::End,
        _ => return Err(verb.expected("the name of a move")),
    })
}

fn read_offer(line: Field) -> Result<Offer, FieldError> {
    Ok(Offer {
        give: Hand::new(line.get("give")?.wholes()?),
        get: Hand::new(line.get("get")?.wholes()?),
    })
}
