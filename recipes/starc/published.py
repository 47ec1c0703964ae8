"""What the STARC paper (Gao et al. 2020) reports, under the names of the `multiwoz` schema."""

CHOICE_ONLY = ("hotel.type", "hotel.internet", "hotel.parking")
CATEGORICAL = (  # table 1
    *CHOICE_ONLY,
    *("restaurant.price_range", "hotel.price_range", "hotel.area", "attraction.area"),
    *("restaurant.area", "hotel.stars", "hotel.book_people", "hotel.book_stay", "train.day"),
    *("restaurant.book_day", "restaurant.book_people", "hotel.book_day"),
)
FULL = 49.48  # table 5
ABLATIONS = {  # table 6, by (reading stage, choice reader, canonicalisation)
    (True, True, True): 53.95,
    (False, True, True): 52.35,
    (True, True, False): 51.07,
    (False, True, False): 50.84,
    (True, False, True): 47.86,
    (True, False, False): 41.86,
}
ERRORS = {  # table 7: extractive, categorical
    "missed": (43.7, 31.4),
    "invented": (25.6, 58.4),
    "wrong": (30.6, 10.0),
}
FEW_SHOT = {  # table 8, on MultiWOZ 2.0, by percent
    "hotel": {1: 45.91, 5: 52.59, 10: 57.37},
    "restaurant": {1: 51.65, 5: 60.49, 10: 64.66},
    "attraction": {1: 40.39, 5: 65.34, 10: 66.27},
    "train": {1: 65.67, 5: 74.11, 10: 75.08},
    "taxi": {1: 72.58, 5: 75.35, 10: 79.61},
}
ZERO_SHOT_ABOVE_90 = (  # section 5.3 names these; the other figures are only drawn
    *("hotel.book_stay", "hotel.book_people", "hotel.book_day"),
    *("restaurant.book_people", "restaurant.book_day", "train.day"),
)
