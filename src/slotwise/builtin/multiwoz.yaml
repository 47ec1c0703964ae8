# The 30 slots of MultiWOZ (Budzianowski et al. 2018; version 2.1 by Eric et al. 2019; MIT licence).
# Values are spelled as the corpus's training labels spell them. The `values` lists are drawn from
# those labels alone, by recipes/multiwoz_schema.py.
name: multiwoz
description: Tourist information and bookings in Cambridge
locale: en-GB
domains:
  attraction:
    description: Find an attraction, a place to go or something to do
    slots:
      area:
        question: In which part of town should the attraction be?
        choices: &areas
          centre: [center, central, city centre, city center, town centre, town center, downtown]
          east: [eastern]
          north: [northern]
          south: [southern]
          west: [western]
      name:
        question: What is the name of the attraction?
        values: &attraction_names [
          abbey pool and astroturf pitch, adc theatre, all saints church, ballare,
          broughton house gallery, byard art, cafe jello gallery, camboats,
          cambridge and county folk museum, cambridge arts theatre, cambridge artworks,
          cambridge book and print gallery, cambridge contemporary art,
          cambridge museum of technology, cambridge punter, cambridge university botanic gardens,
          castle galleries, cherry hinton hall and grounds, cherry hinton village centre,
          cherry hinton water play, christ college, churchills college, cineworld cinema,
          clare college, clare hall, club salsa, corpus christi, downing college, emmanuel college,
          fitzwilliam museum, funky fun house, gallery at 12 a high street,
          gonville and caius college, great saint marys church, holy trinity church, hughes hall,
          jesus college, jesus green outdoor pool, kambar, kettles yard, kings college,
          kings hedges learner pool, little saint marys church, lynne strover gallery,
          magdalene college, milton country park, mumford theatre,
          museum of archaeology and anthropology, museum of classical archaeology, nusha,
          old schools, parkside pools, pembroke college,
          peoples portraits exhibition at girton college, primavera, queens college,
          regency gallery, riverboat georgina, ruskin gallery, saint barnabas press gallery,
          saint catharines college, saint johns college, scott polar museum, scudamores punting co,
          sheeps green and lammas land park fen causeway, sidney sussex college,
          soul tree nightclub, tenpin, the cambridge corn exchange, the fez club, the junction,
          the man on the moon, the place, trinity college, vue cinema, wandlebury country park,
          whale of a time, whipple museum of the history of science, williams art and antiques]
      type:
        question: What type of attraction does the user want to visit?
        values: &attraction_types [
          architecture, boat, cinema, college, concert hall, entertainment, multiple sports, museum,
          nightclub, park, swimming pool, theatre]

  hotel:
    description: Find and book a hotel or guesthouse to stay in
    slots:
      area:
        question: In which part of town should the hotel be?
        choices: *areas
      book_day:
        question: On which day does the hotel stay begin?
        choices: &days [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
      book_people:
        question: For how many people is the hotel booking?
        choices: &people
          "1": [one, just me, myself]
          "2": [two, a couple]
          "3": [three]
          "4": [four]
          "5": [five]
          "6": [six]
          "7": [seven]
          "8": [eight]
      book_stay:
        question: For how many nights is the hotel booking?
        choices:
          "1": [one]
          "2": [two]
          "3": [three]
          "4": [four]
          "5": [five]
          "6": [six]
          "7": [seven, a week]
          "8": [eight]
      internet:
        question: Should the hotel have internet or wifi?
        choices:
          "yes": [free wifi, free internet, wifi, internet]
          "no": [no wifi, no internet]
      name:
        question: What is the name of the hotel or guesthouse?
        values: &hotel_names [
          a and b guest house, acorn guest house, alexander bed and breakfast, allenbell,
          alpha milton guest house, arbury lodge guest house, archway house, ashley hotel,
          autumn house, avalon, aylesbray lodge guest house, bridge guest house, cambridge belfry,
          carolina bed and breakfast, city centre north bed and breakfast, cityroomz,
          el shaddia guest house, express by holiday inn cambridge, finches bed and breakfast,
          gonville hotel, hamilton lodge, hobsons house, home from home, huntingdon marriott hotel,
          kirkwood house, lensfield hotel, leverton house, limehouse, lovell lodge,
          rosas bed and breakfast, university arms hotel, warkworth house, worth house]
      parking:
        question: Should the hotel have free parking?
        choices:
          "yes": [free parking, parking]
          "no": [no parking]
      price_range:
        question: In which price range should the hotel be?
        choices: &prices
          cheap: [inexpensive, budget, low cost, cheaply priced]
          moderate: [moderately, moderately priced, mid-range]
          expensive: [upscale, high-end, luxury, pricey]
      stars:
        question: How many stars should the hotel have?
        choices:
          "0": [zero]
          "1": [one]
          "2": [two]
          "3": [three]
          "4": [four]
          "5": [five]
      type:
        question: Which type of lodging does the user want, a hotel or a guesthouse?
        choices:
          guesthouse: [guest house, guesthouses, guest houses]
          hotel: [hotels]

  restaurant:
    description: Find a restaurant and book a table
    slots:
      area:
        question: In which part of town should the restaurant be?
        choices: *areas
      book_day:
        question: On which day is the restaurant booking?
        choices: *days
      book_people:
        question: For how many people is the restaurant table?
        choices: *people
      book_time:
        question: At what time is the restaurant booking?
        type: time
        clock: 24
      food:
        question: What kind of food should the restaurant serve?
        values: &foods [
          afghan, african, afternoon tea, american, asian oriental, australian, austrian, barbeque,
          basque, belgian, bistro, brazilian, british, canapes, cantonese, caribbean, catalan,
          chinese, christmas, corsica, creative, crossover, cuban, danish, eastern european,
          english, eritrean, european, french, fusion, gastropub, german, greek, halal, hungarian,
          indian, indonesian, international, irish, italian, jamaican, japanese, korean, kosher,
          latin american, lebanese, light bites, malaysian, mediterranean, mexican, middle eastern,
          modern american, modern eclectic, modern european, modern global, molecular gastronomy,
          moroccan, new zealand, north african, north american, north indian, northern european,
          panasian, persian, polish, polynesian, portuguese, romanian, russian, scandinavian,
          scottish, seafood, singaporean, south african, south indian, spanish, sri lankan,
          steakhouse, swedish, swiss, thai, the americas, traditional, turkish, tuscan, unusual,
          vegetarian, venetian, vietnamese, welsh, world]
      name:
        question: What is the name of the restaurant?
        values: &restaurant_names [
          ali baba, anatolia, ask, backstreet bistro, bangkok city, bedouin, bloomsbury restaurant,
          cafe uno, cambridge chop house, cambridge lodge restaurant, charlie chan,
          chiquito restaurant bar, city stop restaurant, clowns cafe, cocum, copper kettle, cote,
          cotto, cow pizza kitchen and bar, curry garden, curry king, curry prince,
          da vinci pizzeria, darrys cookhouse and wine shop, de luca cucina and bar,
          dojo noodle bar, don pasquale pizzeria, efes restaurant, eraina, fitzbillies restaurant,
          frankie and bennys, galleria, golden curry, golden house, golden wok, good luck,
          gourmet burger kitchen, graffiti, grafton hotel restaurant, hakka, hk fusion,
          hotel du vin and bistro, india house, j restaurant, jinling noodle bar, kohinoor, kymmoy,
          la margherita, la mimosa, la raza, la tasca, lan hong house, little seoul, loch fyne,
          mahal of cambridge, maharajah tandoori restaurant, meghna, meze bar, michaelhouse cafe,
          midsummer house restaurant, nandos, nandos city centre, nirala, panahar,
          peking restaurant, pipasha restaurant, pizza express, pizza hut, pizza hut cherry hinton,
          pizza hut city centre, pizza hut fenditton, prezzo, rajmahal, restaurant 17,
          restaurant 2 two, restaurant alimentum, rice boat, rice house, riverside brasserie,
          royal spice, royal standard, saffron brasserie, saigon city, saint johns chop house,
          sala thong, sesame restaurant and bar, shanghai family restaurant, shiraz, sitar tandoori,
          stazione restaurant and coffee bar, taj tandoori, tandoori palace, tang chinese,
          thanh binh, the gandhi, the gardenia, the hotpot, the lucky star, the missing sock,
          the oak bistro, the river bar steakhouse and grill, the slug and lettuce,
          the varsity restaurant, travellers rest, ugly duckling, wagamama, yippee noodle bar,
          yu garden, zizzi cambridge]
      price_range:
        question: In which price range should the restaurant be?
        choices: *prices

  taxi:
    description: Book a taxi from one place in town to another
    slots:
      arrive_by:
        question: By what time should the taxi arrive at its destination?
        type: time
        clock: 24
      departure:
        question: Where should the taxi pick the user up?
        values: &places [
          a and b guest house, abbey pool and astroturf pitch, acorn guest house, adc theatre,
          alexander bed and breakfast, ali baba, all saints church, allenbell,
          alpha milton guest house, anatolia, arbury lodge guest house, archway house, ashley hotel,
          ask, autumn house, avalon, aylesbray lodge guest house, backstreet bistro, ballare,
          bangkok city, bedouin, bloomsbury restaurant, bridge guest house, broughton house gallery,
          byard art, cafe jello gallery, cafe uno, camboats, cambridge,
          cambridge and county folk museum, cambridge arts theatre, cambridge artworks,
          cambridge belfry, cambridge book and print gallery, cambridge chop house,
          cambridge contemporary art, cambridge lodge restaurant, cambridge museum of technology,
          cambridge punter, cambridge train station, cambridge university botanic gardens,
          carolina bed and breakfast, castle galleries, charlie chan,
          cherry hinton hall and grounds, cherry hinton village centre, cherry hinton water play,
          chiquito restaurant bar, christ college, churchills college, cineworld cinema,
          city centre north bed and breakfast, city stop restaurant, cityroomz, clare college,
          clare hall, clowns cafe, club salsa, cocum, copper kettle, corpus christi, cote, cotto,
          cow pizza kitchen and bar, curry garden, curry king, curry prince, da vinci pizzeria,
          darrys cookhouse and wine shop, de luca cucina and bar, dojo noodle bar,
          don pasquale pizzeria, downing college, efes restaurant, el shaddia guest house,
          ely train station, emmanuel college, eraina, express by holiday inn cambridge,
          finches bed and breakfast, fitzbillies restaurant, fitzwilliam museum, frankie and bennys,
          funky fun house, galleria, gallery at 12 a high street, golden curry, golden house,
          golden wok, gonville and caius college, gonville hotel, good luck, gourmet burger kitchen,
          graffiti, grafton hotel restaurant, great saint marys church, hakka, hamilton lodge,
          hk fusion, hobsons house, holy trinity church, home from home, hotel du vin and bistro,
          hughes hall, huntingdon marriott hotel, india house, j restaurant, jesus college,
          jesus green outdoor pool, jinling noodle bar, kambar, kettles yard, kings college,
          kings hedges learner pool, kings lynn train station, kirkwood house, kohinoor, kymmoy,
          la margherita, la mimosa, la raza, la tasca, lan hong house, lensfield hotel,
          leverton house, limehouse, little saint marys church, little seoul, loch fyne,
          london kings cross train station, london liverpool street train station, lovell lodge,
          lynne strover gallery, magdalene college, mahal of cambridge,
          maharajah tandoori restaurant, meghna, meze bar, michaelhouse cafe,
          midsummer house restaurant, milton country park, mumford theatre,
          museum of archaeology and anthropology, museum of classical archaeology, nandos,
          nandos city centre, nirala, nusha, old schools, panahar, parkside police station,
          parkside pools, peking restaurant, pembroke college,
          peoples portraits exhibition at girton college, pipasha restaurant, pizza express,
          pizza hut, pizza hut cherry hinton, pizza hut city centre, pizza hut fenditton, prezzo,
          primavera, queens college, rajmahal, regency gallery, restaurant 17, restaurant 2 two,
          restaurant alimentum, rice boat, rice house, riverboat georgina, riverside brasserie,
          rosas bed and breakfast, royal spice, royal standard, ruskin gallery, saffron brasserie,
          saigon city, saint barnabas press gallery, saint catharines college,
          saint johns chop house, saint johns college, sala thong, scott polar museum,
          scudamores punting co, sesame restaurant and bar, shanghai family restaurant,
          sheeps green and lammas land park fen causeway, shiraz, sidney sussex college,
          sitar tandoori, soul tree nightclub, stazione restaurant and coffee bar, taj tandoori,
          tandoori palace, tang chinese, tenpin, thanh binh, the cambridge corn exchange,
          the fez club, the gandhi, the gardenia, the hotpot, the junction, the lucky star,
          the man on the moon, the missing sock, the oak bistro, the place,
          the river bar steakhouse and grill, the slug and lettuce, the varsity restaurant,
          travellers rest, trinity college, ugly duckling, university arms hotel, vue cinema,
          wagamama, wandlebury country park, warkworth house, whale of a time,
          whipple museum of the history of science, williams art and antiques, worth house,
          yippee noodle bar, yu garden, zizzi cambridge]
      destination:
        question: Where should the taxi take the user to?
        values: *places
      leave_at:
        question: At what time should the taxi leave?
        type: time
        clock: 24

  train:
    description: Find a train and book tickets
    slots:
      arrive_by:
        question: By what time should the train arrive?
        type: time
        clock: 24
      book_people:
        question: For how many people are the train tickets?
        choices: *people
      day:
        question: On which day is the train journey?
        choices: *days
      departure:
        question: Which station does the train depart from?
        values: &stations [
          birmingham new street, bishops stortford, broxbourne, cambridge, ely, kings lynn,
          leicester, london kings cross, london liverpool street, norwich, peterborough,
          stansted airport, stevenage]
      destination:
        question: Which station does the train go to?
        values: *stations
      leave_at:
        question: After what time should the train leave?
        type: time
        clock: 24
