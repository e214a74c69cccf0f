### The cast. See docs/quests.md for what each line is for.

faction-timekeepers = Timekeepers
faction-timekeepers-help = Friends get the clock stopped in the boss fight.
faction-timekeepers-ally = Stop the clocks! This one is with us.
faction-stowaways = Stowaways
faction-stowaways-help = They set the prices, and feed friends in the boss fight.
faction-stowaways-ally = Nobody fights on an empty stomach. Catch!
faction-menders = Menders
faction-menders-help = For a friend, they throw things at the boss.
faction-menders-ally = Brought the heavy tools. Duck.

## Miss Prompt

cast-prompt = Miss Prompt
cast-prompt-about = Stationmistress. Has never been late.
cast-prompt-hello = You are eleven seconds later than I hoped.
cast-prompt-commuter = A season ticket! At last, somebody serious.
cast-prompt-clockwork = You tick beautifully. A shade fast.
cast-prompt-fare_dodger = I know you. You owe us 212 singles.
cast-prompt-gear = "{ $gear }" is not in the regulations. Yet.
cast-prompt-helped = I have entered { $thing } in the log, under Satisfactory.
cast-prompt-refused = You said no at 8:14. I have not forgotten.
cast-prompt-crossed = I know what you did, and to the second when.
cast-prompt-friend = For you I would hold a train. Four seconds.
cast-prompt-foe = You have one minute. It began a while ago.
cast-prompt-thanks = Done, and on time. I may need to sit down.
cast-prompt-tale-1 = I was early once. It was very lonely.
cast-prompt-tale-2 = Next door, forty paces, do not dawdle.
cast-prompt-why-clock = People set their watches by it, and judge me by them.
cast-prompt-why-timetable = It is the only book that says what happens next.
cast-prompt-why-whistle = Whoever holds that whistle rules platform one.
cast-prompt-why-signal = It is all that keeps the 9:02 out of the 9:03.

## Quill

cast-quill = Quill
cast-quill-about = Runs Lost Property. Was handed in himself.
cast-quill-hello = Are you lost? There is a form for that.
cast-quill-clerk = Ink on the cuff. A colleague! Do you file?
cast-quill-foundling = Shelf nine, was it not? You have grown.
cast-quill-porter = A porter. So you are where it all comes from.
cast-quill-gear = One "{ $gear }", slightly used. Is there a receipt?
cast-quill-helped = Re: { $thing }. Your help is filed under Joy.
cast-quill-refused = Your refusal has been received. And reread.
cast-quill-crossed = A complaint about you exists. In triplicate.
cast-quill-friend = For you, the short form. Only nine pages.
cast-quill-foe = This window is closed. Technically.
cast-quill-thanks = Case closed. I shall use the good stamp.
cast-quill-tale-1 = We hold 4,000 left gloves. Not one right.
cast-quill-tale-2 = Your enquiry is referred to the next room.
cast-quill-why-umbrella = It is item number one. I cannot sleep if it is not safe.
cast-quill-why-tickets = Read in order, they tell where everybody went.
cast-quill-why-spoons = Unclaimed for one more year, they become my pension.
cast-quill-why-stove = Below ten degrees I hibernate, and the queue builds up.

## Crackle

cast-crackle = Crackle
cast-crackle-about = The announcer. Has no indoor voice.
cast-crackle-hello = Attention, please. Hello. End of message.
cast-crackle-courier = Couriers are reminded not to run. Ha. Ha.
cast-crackle-troll = Tall passengers, please mind the everything.
cast-crackle-commuter = We apologise for your last eleven years.
cast-crackle-gear = Please do not leave "{ $gear }" unattended.
cast-crackle-helped = Now arriving: the passenger who saved { $thing }!
cast-crackle-refused = Your help was cancelled. We regret this.
cast-crackle-crossed = Report anything suspicious. I report you.
cast-crackle-friend = Our favourite passenger is now on the platform.
cast-crackle-foe = Stand clear. Further. Further, please.
cast-crackle-thanks = A good service is operating on all feelings.
cast-crackle-tale-1 = The answer is delayed, owing to an earlier answer.
cast-crackle-tale-2 = Change at the next room for what you want.
cast-crackle-why-loudspeaker = It is my spare. Passengers are reminded that I get hoarse.
cast-crackle-why-bell = Without the ding-dong, nobody takes me seriously.
cast-crackle-why-gramophone = I am learning to sing from it. We apologise in advance.
cast-crackle-why-letters = They are complaints. I like to apologise to each by name.

## Flutter

cast-flutter = Flutter
cast-flutter-about = Junior messenger. Homing, in theory.
cast-flutter-hello = Message for you! It's me! I'm the message!
cast-flutter-courier = A real courier! Will you sign my foot?
cast-flutter-fox = A fox! I'm not scared! I always shake!
cast-flutter-clerk = You can read? What have I been delivering?
cast-flutter-gear = Ooh, "{ $gear }"! Can I peck it?
cast-flutter-helped = It's you! From the time with { $thing }! I told everyone!
cast-flutter-refused = You said no last time! Which is fine! I cried!
cast-flutter-crossed = I'm not talking to you! Starting after this!
cast-flutter-friend = I've put you down as my home address!
cast-flutter-foe = I'm to give you a stern look! This is it!
cast-flutter-thanks = We did it! Well, you! But I watched!
cast-flutter-tale-1 = So I went left! Then I saw a chip! Then it was Tuesday!
cast-flutter-tale-2 = Oh! That! Next room! Why didn't you say?
cast-flutter-why-letters = One clean round and they'll give me a hat that fits!
cast-flutter-why-whistle = My whistling exam is on Friday! And I have no lips!
cast-flutter-why-lantern = Without it I fly into tunnels! The sides of them!
cast-flutter-why-tin = There are crumbs in it! I think about them all day!

## Nan Biscuit

cast-nan = Nan Biscuit
cast-nan-about = Pours the tea. Runs everything.
cast-nan-hello = There you are, dear. I always know where you are.
cast-nan-porter = Such arms. I could use arms like that, dear.
cast-nan-foundling = Nobody's child? Nonsense. You're mine now.
cast-nan-human = No shell at all. How brave, dear.
cast-nan-gear = "{ $gear }"? I did it all with a ladle.
cast-nan-helped = You were good about { $thing }, dear. Nan keeps count.
cast-nan-refused = Too busy for your Nan last time. How are the knees?
cast-nan-crossed = I'm not angry, dear. I have people for that.
cast-nan-friend = You get the chocolate ones. Tell nobody.
cast-nan-foe = I've let your tea go cold. On purpose.
cast-nan-thanks = Lovely, dear. This never happened.
cast-nan-tale-1 = My third husband asked questions too. Sugar?
cast-nan-tale-2 = Try next door, dear. Say I sent you.
cast-nan-why-urn = A waiting room without tea is just a room, dear.
cast-nan-why-tin = I took three platforms with that tin. I want a fourth.
cast-nan-why-spoons = I can't stir things up without them, dear.
cast-nan-why-signal = While it shows red, no inspector finds my little ones.

## Farthing

cast-farthing = Farthing
cast-farthing-about = Trader. Has sold this station twice.
cast-farthing-hello = Friend! You look like you have pockets.
cast-farthing-fare_dodger = I saw you take that turnstile. Pure poetry.
cast-farthing-fox = A fox! Let's both keep our hands in view.
cast-farthing-mechanic = Good with locks? Asking for a cousin.
cast-farthing-gear = "{ $gear }"? Fake. I'll give you three for it.
cast-farthing-helped = I did nicely out of { $thing }. I nearly tipped you.
cast-farthing-refused = You turned me down. Wise. But hear this one.
cast-farthing-crossed = You went behind my back! That's my spot!
cast-farthing-friend = For you, the real price. I had to look it up.
cast-farthing-foe = Prices just went up. Only where you're standing.
cast-farthing-thanks = A pleasure. Count it later, somewhere else.
cast-farthing-tale-1 = Can I interest you in a tunnel? One careful owner.
cast-farthing-tale-2 = No? Next room, then. That tip's a free sample.
cast-farthing-why-tickets = Barely used. A warm iron and they're first class.
cast-farthing-why-pearls = I've already sold them. To four different people.
cast-farthing-why-spanner = I'm learning a trade with it. Vending machines, mostly.
cast-farthing-why-loudspeaker = One fake platform change, and the concourse is mine.

## Mr Shortly

cast-shortly = Mr Shortly
cast-shortly-about = Died waiting for a train. Is still waiting.
cast-shortly-hello = Oh. I thought you were the train.
cast-shortly-commuter = I commuted too. One hardly notices the change.
cast-shortly-human = Breathing. I remember that. Very repetitive.
cast-shortly-clockwork = You get wound up again? How nice for you.
cast-shortly-gear = "{ $gear }". You can't take it with you. I tried.
cast-shortly-helped = I often think of you and { $thing }. I almost feel warm.
cast-shortly-refused = You said no. It's all right. I waited.
cast-shortly-crossed = I would haunt you, but I'd lose my place.
cast-shortly-friend = I saved you a bit of bench.
cast-shortly-foe = I see through you. Usually it's the other way round.
cast-shortly-thanks = Something has actually happened. Goodness.
cast-shortly-tale-1 = The board said two minutes. I was thirty-one.
cast-shortly-tale-2 = It's just through there. I'd use the door, in your case.
cast-shortly-why-clock = I look at it and sigh. It's really all I do.
cast-shortly-why-letters = One of them may say why she is so late.
cast-shortly-why-umbrella = The drips go straight through me. It's very lowering.
cast-shortly-why-lantern = I leave it lit, so she'll know which platform.

## Lady Honk

cast-honk = Lady Honk
cast-honk-about = Lives in first class. Has never had a ticket.
cast-honk-hello = You may approach. Not so much.
cast-honk-docker = One smells the docks. How bracing.
cast-honk-troll = We knew your aunt. She had a charming bridge.
cast-honk-courier = Deliveries go round the back.
cast-honk-gear = "{ $gear }"? Before luncheon?
cast-honk-helped = The person who rescued { $thing }. We may learn your name.
cast-honk-refused = You told us no. We had to have it explained.
cast-honk-crossed = We have broken arms for less.
cast-honk-friend = Our favourite commoner! Do stay standing.
cast-honk-foe = We are not hissing. It is the upholstery.
cast-honk-thanks = Adequate! We are quite overcome.
cast-honk-tale-1 = Our family came over with the first dining car. As lunch.
cast-honk-tale-2 = One asks in the next room. One does not thank us. Yet.
cast-honk-why-pearls = With this much neck, their absence would be noticed.
cast-honk-why-gramophone = It drowns out second class.
cast-honk-why-bell = We ring it, and people obey. We mean to ring it more.
cast-honk-why-urn = It is solid silver, and we intend to inherit it.

## Rivet

cast-rivet = Rivet
cast-rivet-about = Forewoman of the foundry. Saves words.
cast-rivet-hello = You. Two hands. Good.
cast-rivet-mechanic = Mechanic. Finally. Someone to nod at.
cast-rivet-docker = Docks? Lift with the knees. You know.
cast-rivet-clerk = Soft hands. We'll fix that.
cast-rivet-gear = "{ $gear }". Needs oil.
cast-rivet-helped = Checked { $thing } after you. Tidy job.
cast-rivet-refused = Said no last time. Did it myself. Hurt.
cast-rivet-crossed = Saw what you did. Hm.
cast-rivet-friend = Got you a mug. Name's on it. Don't fuss.
cast-rivet-foe = Hard hat area. For you especially.
cast-rivet-thanks = Good. That was a speech.
cast-rivet-tale-1 = Long story.
cast-rivet-tale-2 = That was it. Next room.
cast-rivet-why-rivets = They hold the roof up. I like the roof up.
cast-rivet-why-spanner = Mother's. Fits every nut on the line.
cast-rivet-why-dynamo = Runs the drill. Rock's winning. Can't have that.
cast-rivet-why-pump = Crew needs it. Crew can't swim.

## Ohm

cast-ohm = Ohm
cast-ohm-about = Inventor. On his ninth head.
cast-ohm-hello = A volunteer! Do you conduct?
cast-ohm-clockwork = Springs! No plug at all! May I look inside?
cast-ohm-mechanic = You mend things? Splendid, I make the need.
cast-ohm-human = Mostly water! Please stand on the rubber mat.
cast-ohm-gear = "{ $gear }"! I could make that explode.
cast-ohm-helped = You handled { $thing }, and lived! Fascinating.
cast-ohm-refused = You declined, so I repeat the experiment.
cast-ohm-crossed = You meddled! I nearly blew a head.
cast-ohm-friend = I'm naming a unit after you. A small one.
cast-ohm-foe = I detect resistance. It's mine.
cast-ohm-thanks = It worked! I had no plan for this!
cast-ohm-tale-1 = Imagine a perfectly round train in a vacuum.
cast-ohm-tale-2 = Carry the two, and it follows: next room!
cast-ohm-why-dynamo = I must know what happens when it's turned up to twelve.
cast-ohm-why-bulbs = They're my spare heads. This one is flickering.
cast-ohm-why-loudspeaker = I'm teaching it to be understood. A world first!
cast-ohm-why-timetable = I read it backwards, to practise time travel.

## Captain Sluice

cast-sluice = Captain Sluice
cast-sluice-about = Skipper of the canal. Some of it is true.
cast-sluice-hello = Ahoy! I once rescued someone just like you. Twice.
cast-sluice-docker = A docker! I invented the dock, you know.
cast-sluice-fox = Fine tail. Mine once steered a whole barge.
cast-sluice-porter = I carried a whale once. Hand luggage.
cast-sluice-gear = "{ $gear }"! I had one. Mine was bigger.
cast-sluice-helped = The tale of you and { $thing } has a kraken in it now.
cast-sluice-refused = You jumped ship last time. I said you drowned.
cast-sluice-crossed = Mutiny! And me without a plank.
cast-sluice-friend = Shipmate! You're in all my stories now.
cast-sluice-foe = I've met friendlier icebergs. Married one.
cast-sluice-thanks = Just how I'd have done it, with fewer sharks!
cast-sluice-tale-1 = The wave was so tall it had snow on top.
cast-sluice-tale-2 = And it set me down right there, in the next room!
cast-sluice-why-pump = It keeps the canal in the canal. I used to drink the rest.
cast-sluice-why-bell = A barge without a bell is just a wet shed.
cast-sluice-why-pearls = I won them off an oyster at cards. They'll buy a new hull.
cast-sluice-why-gramophone = It plays the only shanty about me. I wrote it.

## Floe

cast-floe = Floe
cast-floe-about = Keeps the last signal box in the snow. Unhurried.
cast-floe-hello = Hello. I began saying that yesterday.
cast-floe-troll = Someone my size. Let us stand here a while.
cast-floe-foundling = Snow has no parents either. It does well.
cast-floe-fare_dodger = The wind has no ticket. I wave it through.
cast-floe-gear = "{ $gear }". Does it keep you warm?
cast-floe-helped = I began smiling about { $thing }. I have not finished.
cast-floe-refused = You said no. It has just sunk in.
cast-floe-crossed = You left footprints. I read them all.
cast-floe-friend = I built a snowman of you. He listens well.
cast-floe-foe = It is colder when you come. And I would know.
cast-floe-thanks = Thank you. More will follow, by spring.
cast-floe-tale-1 = A flake fell on the rail. Then, later, another.
cast-floe-tale-2 = I will skip the other flakes. Next room.
cast-floe-why-stove = Lost travellers thaw beside it. Most of them wake.
cast-floe-why-signal = Red, then green. It is the only sunset I get.
cast-floe-why-bulbs = I would like to see what is out there, in the dark.
cast-floe-why-rivets = One more rail each winter. In time, the mountain gives in.
