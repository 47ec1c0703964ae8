"""The clock is 09:00."""

from wordings import table


@table(
    {
        "18:30": "half six | half past six | half past six in the evening | 6:30 | 6.30 | "
        "six thirty | six-thirty | 18:30 | 1830 | 18h30 | 630pm | 6:30 P.M. | 06:30pm | "
        "eighteen thirty | half [six] | [six] thirty | half-six | 6:30:00 pm",
        "08:45": "quarter to nine | a quarter to 9 | quarter of nine | "
        "fifteen minutes to nine | eight forty-five | quarter to [nine]",
        "20:45": "quarter to nine tonight | [quarter to nine] in the evening | 8:45p",
        "15:10": "ten past three | 10 past 3 | ten after three | three ten | ten past [three]",
        "17:55": "five to six | 5 minutes to 6",
        "15:35": "twenty-five to four | 25 to 4",
        "12:45": "quarter to one | quarter to one in the afternoon",
        "11:45": "15 minutes before 12pm | quarter to twelve | quarter to noon | "
        "15 minutes before noon",
        "23:45": "quarter to midnight | quarter to twelve at night",
        "12:00": "noon | midday | 12 | twelve o'clock | 12 noon | 12pm | around noon | "
        "noonish | 12:00 noon",
        "00:00": "midnight | 12am | 12 midnight | twelve at night | 12 tonight | 24:00 | "
        "00:00 | midnight tonight | [12] midnight",
        "00:30": "12:30 am | half past midnight | half twelve at night | 0030",
        "07:30": "seven thirty | 7:30 | 730 | oh seven thirty | 7.30am | [7:30] am | [7]:30",
        "19:30": "7.30pm | seven thirty p m | evening 7:30 | [7:30] tonight | [7:30]pm | "
        "[7:30] tomorrow evening | tonight at [7:30] | dinner at [7:30] | "
        "Friday evening, around [7:30] | [7:30] on Friday night | 7.30 in the evening",
        "09:00": "oh nine hundred | 0900 hours | zero nine hundred | nine | 9 sharp | "
        "nine in the morning | now | [9] to 5pm",
        "17:30": "1730 | 530 | 17.30 | tomorrow at 5:30 | 2027-03-05T17:30 | March 5th at 5:30",
        "07:00": "7ish | sevenish | 7-ish | 7 o'clock | [7], am I right | Good evening, [7] please",
        "19:00": "19hr | nineteen hundred | 7 PM | [7] pm | [7]ish in the evening | "
        "[7] o'clock at night | between [7] and 9 pm | 19",
        "17:00": "around 5 | 5 | by five | after 5 | no later than 5 | five-ish | 5 pm EST",
        "15:00": "at 3 | three | Morning, [3] please | [3] o'clock",
        "03:00": "03:00 | 3 in the morning | 3am | 3 at night | oh three hundred",
        "07:05": "seven oh five | five past seven | 7:05",
        "09:30": "in half an hour | in 30 minutes | thirty minutes from now | in [half an hour]",
        "10:30": "in an hour and a half | 1030",
        None: "25:00 | 7:75 | 13 am | the evening | morning | 3 to 5 | 5 to 6 | 3-5pm | "
        "3 or 4 | between 2 and 4 | from five to six | ten past | soon | 3 hours | "
        "20 minutes | 7.5 | not 5 | 7am or 7pm | an hour later | 99",
    }
)
def test_time(resolve, words, expected):
    assert resolve("time", words).value == expected


@table(
    {
        "03:00": "3 | 3:00",
        "05:15": "5:15 | quarter past five",
        "17:15": "5:15 pm | 17:15",
        None: "now | in an hour",
    }
)
def test_clock_24_takes_hours_as_written(resolve, words, expected):
    assert resolve("time", words, clock=24, previous="17:00").value == expected


@table(
    {
        "20:00": "8 | make it [8] | an hour later",
        "22:30": "half ten",
        "08:00": "8 am | 08:00",
        "19:10": "ten past",
        "18:30": "half an hour earlier",
        "12:00": "12",
    }
)
def test_after_seven_in_the_evening(resolve, words, expected):
    assert resolve("time", words, previous="19:00").value == expected


def test_an_earlier_time_moves_only_what_is_near_it(resolve):
    assert resolve("time", "6", previous="07:00").value == "06:00"
    assert resolve("time", "4", previous="09:00").value == "16:00"
    assert resolve("time", "9", previous="15:00").value == "09:00"


def test_bounds_choose_between_am_and_pm(resolve):
    assert resolve("time", "8", min="17:00").value == "20:00"
    assert resolve("time", "8 am", min="17:00").value is None
    assert resolve("time", "8", min="09:00", max="17:00").value is None


@table(
    {
        "15:00": "3pm UK time | 3pm my time | 3pm works | 3pm if possible | "
        "3pm on 5 March | 3pm 3/5 | the 3pm slot | the 3 o'clock one | a 3pm appointment | "
        "up to 3",
        "15:15": "the 3:15 train",
        "10:30": "in 1h30",
        None: "in ten | 3 March",
    }
)
def test_other_words_beside_the_time(resolve, words, expected):
    assert resolve("time", words).value == expected


def test_the_slot_says_which_half_of_the_day_is_usual(resolve):
    assert resolve("time", "half seven", question="What time is dinner?").value == "19:30"
    assert resolve("time", "8", name="restaurant.time", domain="restaurant").value == "20:00"
    assert resolve("time", "six", name="wake_up_time").value == "06:00"
    assert resolve("time", "8 am", question="What time is the table for?").value == "08:00"
    assert resolve("time", "8", question="When is breakfast or dinner?").value == "08:00"
    assert resolve("time", "8", question="What time is dinner?", clock=24).value == "08:00"
