import pytest
from wordings import table

from slotwise.values import number_words


@table(
    {
        0: "0 | zero | none | no | nil | nobody | no one | no children | not any | none at all",
        1: "one | 1st | first | just me | only me | myself | me alone | on my own | once | "
        "a single | a night | just the one | one person | 1 pair | just myself",
        2: "a couple | couple | a couple of nights | both | both of us | a pair | twice | "
        "second | the two of us | me and my wife | my husband and I | me plus one | x2 | 2x | "
        "[two], thanks | me and a friend | me and my other half",
        3: "3 nights | three-night | Three. | about 3 | 3 or so | threeish | 3+ | no, 3 | "
        "the third | ３ | ٣ | me and two friends | at least three | no more than 3 | 3 pairs | "
        "me and my parents",
        4: "a party of four | 4 out of 5 | 4/5 | four stars | me, my wife and our two kids",
        5: "5kg | 5 m² | 5m | five | 5% | [5] kids | [5], a hundred percent",
        6: "half a dozen | a half dozen | half a [dozen]",
        12: "a dozen | dozen | twelve | 12th | [a] dozen",
        13: "a baker's dozen",
        18: "a dozen and a half",
        21: "twenty-one | twenty one | twentyone | twenty-first | twenty-[one] | "
        "[twenty]-one | [twenty] one",
        24: "two dozen | 2 dozen eggs",
        30: "a 30 second clip",
        100: "a hundred | one hundred | hundred",
        105: "a hundred and five | one hundred five | one oh five | a hundred and [five]",
        150: "one fifty | one hundred and fifty | 1 hundred fifty",
        200: "a couple hundred | a couple of hundred | [two] hundred | [a couple] of hundred",
        1200: "1,200 | 1 200 | twelve hundred | one thousand two hundred | [1],200",
        1500: "1.5k | 1.5 K | one and a half thousand | fifteen hundred | one point five thousand",
        1984: "nineteen eighty-four | one thousand, nine hundred and eighty-four",
        2005: "two thousand and five | twenty oh five | two thousand five",
        2500: "twenty-five hundred",
        120000: "a hundred and twenty thousand | 120k | 1,20,000",
        500000: "half a million",
        1250000: "one million two hundred fifty thousand | 1.25 million | "
        "one and a quarter million",
        -5: "-5 | minus five | negative 5 | five below zero | −5 | minus [five]",
        0.25: "a quarter | 1/4 | ¼ | point two five | nought point two five",
        0.5: "half | a half | one half | .5 | ½ | half a kilo | zero point five | oh point five",
        0.75: "three quarters | 3/4",
        1.5: "an hour and a half | one and a half | 1 1/2 | 1½ | 1,5 | a kilo and a half",
        2.5: "two and a half | two-and-a-half | 2.5kg | two point five | two and half hours | "
        "[two] and a half | [two] hours and a half | [2].5",
        3.05: "three point oh five",
        None: "a few | several | a few hundred | a lot | lots | dozens | some | "
        "3 or 4 | 2-3 | two to three | two-three | between 5 and 10 | twenty something | "
        "in my 30s | not 3 | A4 | 3:30 | 1e9 | a | no idea | that one | 3 15 | banana | "
        "me and my kids | 2 adults and 3 children | 1.2.3 | a day or two | a few [hundred] | "
        "1/0 | 1m80 | " + "9" * 400,
        0.125: "0,125",
    }
)
def test_number(resolve, words, expected):
    value = resolve("number", words).value
    assert (value, type(value)) == (expected, type(expected))


def test_an_integer_is_never_rounded(resolve):
    assert resolve("integer", "two and a half").value is None
    assert resolve("integer", "2.0").value == 2


@table(
    {
        1: "a night | overnight | one | for [a] night",
        2: "two nights | [two] nights a week | 2 days | 3 days 2 nights",
        7: "a week | one week | for [a] week | the whole week",
        10: "a week and 3 days",
        14: "a fortnight | two weeks | [two] weeks | [a couple] of weeks",
        None: "a month | 2 days or 3 days",
    }
)
def test_time_converts_to_the_unit_asked_for(resolve, words, expected):
    assert resolve("integer", words, question="How many nights?").value == expected


@table(
    {30: "half an hour | 30", 60: "an hour", 90: "an hour and a half | 1 hour 30 minutes | 1.5 hrs"}
)
def test_minutes(resolve, words, expected):
    assert resolve("integer", words, name="duration_minutes").value == expected


def test_a_unit_that_is_not_counted_converts_nothing(resolve):
    question = "How many guests are staying for the two nights?"
    assert resolve("integer", "[4] weeks from now", question=question).value == 4


@table(
    {
        4: "two couples | a party of 4 people | 3 adults 1 child",
        5: "two grandparents, mum and dad and their son",
        None: "2 adults, a child and some friends | 3 people or 4 people | 2 to 3 people",
    }
)
def test_everyone_in_a_list_is_counted(resolve, words, expected):
    assert resolve("integer", words, question="How many people?").value == expected


def test_the_question_says_what_is_counted(resolve):
    assert resolve("integer", "a ticket", question="How many tickets?").value == 1
    assert resolve("integer", "a table", question="How many people is the table for?").value is None
    assert resolve("integer", "2 adults and a child", question="How many people?").value == 3
    assert resolve("integer", "2 adults and 3 children", question="How many adults?").value is None
    assert resolve("integer", "[two] dozen", question="How many dozen?").value == 2
    assert resolve("number", "5k", question="How far, in km?").value == 5
    assert resolve("number", "50k km", question="How far, in km?").value == 50000


def test_more_and_fewer_count_from_the_earlier_value(resolve):
    assert resolve("integer", "[two] more", previous=4).value == 6
    assert resolve("integer", "one fewer", previous=4).value == 3
    assert resolve("integer", "[two] more than enough", previous=4).value == 2
    assert resolve("integer", "two", previous=4).value == 2


def test_bounds_include_their_ends(resolve):
    found = [resolve("integer", str(n), min=1, max=8).value for n in (0, 1, 8, 9)]
    assert found == [None, 1, 8, None]


@pytest.mark.parametrize(
    ("n", "words"),
    [
        (0, "zero"),
        (40, "forty"),
        (342, "three hundred forty-two"),
        (-1001, "minus one thousand one"),
    ],
)
def test_number_words(n, words):
    assert number_words(n) == words


@table(
    {
        1: "I'll be alone",
        2: "me and John | John and I | him and me | me and her | "
        "me and the missus | one couple | me and my 5-year-old son | me and my 5 year old",
        3: "me, Sam and Priya | a couple and a child | three including me",
        4: "three of us plus a baby | 4 people including 2 kids | a foursome",
        None: "4 people, 2 kids | me and my dog | Me and Friends | "
        "between 2 and 4 people | me including 2 kids",
    }
)
def test_a_party_is_counted(resolve, words, expected):
    assert resolve("integer", words, question="How many people?").value == expected


@table(
    {
        45: "45m",
        60: "1h | [1]h",
        90: "1h30 | 1h 30m",
        75: "an hour fifteen | an hour and 15",
    }
)
def test_short_forms_of_hours_and_minutes(resolve, words, expected):
    assert resolve("integer", words, question="How long, in minutes?").value == expected


@table(
    {
        0.5: "500g | [500]g | [500] grams | half a kilo",
        70: "70 | 70 kilos",
        None: "150 pounds | [12] stone",
    }
)
def test_a_weight_converts_within_its_system(resolve, words, expected):
    assert resolve("number", words, question="What does it weigh, in kg?").value == expected


@table(
    {
        71: "five foot eleven | 5 ft 11 in | 71",
        72: "6ft",
        None: "180 cm",
    }
)
def test_a_length_converts_within_its_system(resolve, words, expected):
    assert resolve("integer", words, question="Height in inches?").value == expected


@table(
    {
        5: "five | five years old | 5yo",
        1.5: "18 months | [18] months old",
        None: "three weeks",
    }
)
def test_an_age_is_in_years(resolve, words, expected):
    assert resolve("number", words, question="How old is the child?").value == expected
