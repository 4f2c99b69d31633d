//! Whether an action makes sense at all. No game can go on from one that does not, however lenient it is.

use super::corp::{PRESIDENTS_CERTIFICATE, total_percent};
use super::illegal::{Verdict, require};
use super::{
    Action, Actor, Game, Holder, Illegal, Laid, Move, Owner, SHARE_PERCENT, Seat, Step, Train,
};
use crate::games::rails::title::{CorpId, Power, PrivateId};

pub fn check(game: &Game, action: &Action) -> Verdict {
    check_moment(game, action)?;
    check_pieces(game, action)
}

fn check_moment(game: &Game, action: &Action) -> Verdict {
    let Some((actor, step)) = game.waiting_for() else {
        return Err(Illegal::rule("the game is over"));
    };
    let play = &action.play;
    match (action.by, play) {
        (_, Move::EndGame) => Ok(()),
        (Actor::Private(private), Move::Lay { .. } | Move::Buy { .. }) if action.by != actor => {
            require(
                can_interrupt(game, private, play) && step != Step::Auction,
                "the private has no such power now",
            )
        }
        (Actor::Player(seat), Move::Sell { .. }) if step == Step::Trains => require(
            game.seat_of(actor) == Some(seat),
            "only the president may sell shares for a train",
        ),
        // They are asked in order, but may answer in any.
        (Actor::Corp(corp), Move::Discard(_))
            if step == Step::Discard && game.has_too_many_trains(corp) =>
        {
            Ok(())
        }
        _ => {
            require(action.by == actor, "it is somebody else's turn")?;
            require(fits_step(action, step), "that cannot be done at this step")
        }
    }
}

fn can_interrupt(game: &Game, private: PrivateId, play: &Move) -> bool {
    let has_power = match game.power(private) {
        Some(Power::Port { .. }) => matches!(play, Move::Lay { .. }),
        Some(Power::Exchange { .. }) => matches!(play, Move::Buy { .. }),
        _ => false,
    };
    has_power && game.owner(private).is_player()
}

fn fits_step(action: &Action, step: Step) -> bool {
    match action.play {
        Move::EndGame => true,
        Move::Pass => !matches!(step, Step::Run | Step::Dividend | Step::Discard),
        Move::Bid { .. } => step == Step::Auction,
        Move::Start { .. } | Move::Buy { .. } | Move::Sell { .. } => step == Step::Shares,
        Move::Lay { .. } => matches!(step, Step::Track | Step::FreeTile),
        Move::Station(_) => step == Step::Token,
        Move::Run(_) => step == Step::Run,
        Move::PayOut | Move::Withhold => step == Step::Dividend,
        Move::BuyTrain { .. } | Move::Bankrupt => step == Step::Trains,
        Move::Discard(_) => step == Step::Discard,
        Move::BuyPrivate { .. } => matches!(action.by, Actor::Corp(_)) && step != Step::Discard,
    }
}

/// Whether what the action names is where it has to be.
fn check_pieces(game: &Game, action: &Action) -> Verdict {
    match (action.by, &action.play) {
        (_, &Move::Bid { private, price }) => {
            let is_on_offer = game.owner(private) == Owner::Bank && price > 0;
            require(is_on_offer, "that private is not on offer at that price")
        }
        (_, &Move::Start { corp, .. }) => require(
            !game[corp].is_started(),
            "the corporation is started already",
        ),
        (by, &Move::Buy { corp, certificate }) => check_share(game, by, corp, certificate),
        (
            Actor::Player(seat),
            Move::Sell {
                corp,
                certificates,
                percent,
            },
        ) => check_bundle(game, seat, *corp, certificates, *percent),
        (_, &Move::Lay { laid, .. }) => check_supply(game, laid),
        (
            Actor::Corp(corp),
            &Move::BuyTrain {
                train, trade_in, ..
            },
        ) => check_trains(game, corp, train, trade_in),
        (Actor::Corp(corp), Move::Discard(train)) => {
            let is_owned = game[corp].trains.contains(train);
            require(is_owned, "the corporation does not own that train")
        }
        (_, &Move::Station(hex)) => {
            let has_city = game.board.face(hex).slots > 0;
            require(has_city, "there is no city on that hex")
        }
        (_, &Move::BuyPrivate { private, .. }) => require(
            game.owner(private).is_player(),
            "no player owns that private",
        ),
        _ => Ok(()),
    }
}

fn check_share(game: &Game, buyer: Actor, corp: CorpId, certificate: u8) -> Verdict {
    let is_exchange = matches!(buyer, Actor::Private(_));
    require(
        game[corp].is_started() || is_exchange,
        "the corporation is not started",
    )?;
    let is_unsold = matches!(
        game[corp].holder(certificate),
        Some(Holder::Ipo | Holder::Pool)
    );
    require(
        certificate != PRESIDENTS_CERTIFICATE && is_unsold,
        "that share is not for sale",
    )
}

fn check_bundle(
    game: &Game,
    seat: Seat,
    corp: CorpId,
    certificates: &[u8],
    percent: i32,
) -> Verdict {
    let shares = &game[corp];
    require(shares.is_started(), "the corporation is not started")?;

    let is_held_and_new = |(index, &number): (usize, &u8)| {
        shares.holder(number) == Some(Holder::Player(seat))
            && !certificates[..index].contains(&number)
    };
    let holds_all = certificates.iter().enumerate().all(is_held_and_new);
    require(holds_all, "the player does not hold those shares")?;

    let listed = total_percent(certificates);
    let sells_presidency = certificates.contains(&PRESIDENTS_CERTIFICATE);
    let keeps_half_of_it = sells_presidency && percent == listed - SHARE_PERCENT;
    require(
        percent > 0 && (percent == listed || keeps_half_of_it),
        "the percent does not match the shares",
    )?;

    let kept = shares.held(seat) - percent;
    let has_heir = game.rival_stake(corp, seat) > kept.max(SHARE_PERCENT);
    require(
        !sells_presidency || has_heir,
        "the president's certificate can be sold only if another player takes it over",
    )
}

fn check_supply(game: &Game, laid: Laid) -> Verdict {
    let exists = laid.copy < game.copies(laid.tile);
    require(
        exists && !game.board.is_laid(laid.tile, laid.copy),
        "that tile is not in the supply",
    )
}

fn check_trains(game: &Game, buyer: CorpId, train: Train, trade_in: Option<Train>) -> Verdict {
    let is_offered = match game.train_owner(train) {
        Some(seller) => seller != buyer,
        None => game.trains_on_sale().any(|offered| offered == train),
    };
    require(is_offered, "that train is not for sale")?;
    require(
        trade_in.is_none_or(|old| game[buyer].trains.contains(&old)),
        "the corporation does not own the train to trade in",
    )
}
