### The home station, the news on a result, and the card to share

station-entrance = Station
station-title = Home Station
station-heroes = Heroes
station-kiosk = Kiosk
station-heat = Heat
station-daily = Daily dungeon
station-wanted = Wanted
station-bestiary = Bestiary
station-log = Ride log
station-levels = play and build
station-daily-new = new today
station-daily-best = today: { $n }
station-at-large = one at large
station-all-quiet = all quiet
station-rides =
    { $n ->
        [one] One ride
       *[other] { $n } rides
    }
station-heat-locked = Win at { $heat } after 2+ minutes of play.

shop-buy = UNLOCK
shop-choose = CHOOSE
shop-pack = PACK IT
shop-unpack = Leave it at home
shop-short = { $n } more loot to go
kiosk-for-all = Once packed, it can come up as a card on any ride.
kiosk-for-class = Once packed, it can come up for the { $class }.

daily-about = The same dungeon, hero and threat for everybody today. Unlocks and assist stay at home. Try as often as you like.
daily-today = best today
daily-ever = best ever
daily-days = days played
daily-fixed = The daily dungeon is equally long for everybody.
daily-again = Try again until midnight. Tomorrow brings another hero.
until-daily = of the daily

wanted-heading = WANTED
wanted-bounty = Reward: { $n } loot
wanted-at-large = { $grudge } It ends every ride until it falls.
wanted-nobody = Nobody
wanted-vacancy = for now
wanted-none = No boss is on the run.
wanted-how = One that wins its duel comes back with a name, a new trick and a price on its head.
wanted-beaten =
    { $n ->
        [one] 1 win
       *[other] { $n } wins
    }

bestiary-unknown = ???
bestiary-unmet = You have not met this one. It is somewhere down the line.
bestiary-kills = Beaten: { $n }

log-rides = Latest rides
log-records = Records
log-none = Your rides will be listed here, with a record for each commute.
log-to-a-pin = To a pin
log-timer = { $n }-minute ride
log-pace = a minute

news-heat = New heat level: { $name }
news-daily = Your best today, up from { $n }
news-commute = New record · { $name }
news-met =
    { $n ->
        [one] New in the bestiary: { $name }
       *[other] { $n } new in the bestiary
    }
news-wanted = Wanted: { $name }
news-next = Next ride: { $name }
news-affordable = Ready to unlock at the station: { $name }
news-saving = { $n } more loot unlocks { $name }

card-title = Share your result
card-about = It tells no place and no time of day.
card-as-text = As text
card-as-picture = PICTURE
card-beat = { $hero } beat { $boss }
card-lost = { $boss } got away from { $hero }
card-held = { $hero } is after { $boss }
card-kills = monsters
card-boast-daily = Last Stop Dungeon: { $score } points in the daily dungeon of { $date }.

setting-music = Music
plain-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
