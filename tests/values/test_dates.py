"""The clock is Wednesday 3 March 2027."""

from datetime import datetime

from wordings import table


@table(
    {
        "2027-03-03": "today | Today! | tonight | this evening | later today | "
        "this Wednesday | the 3rd | March third | today's",
        "2027-03-04": "tomorrow | tmrw | tommorow | tomorrow morning | tomorrow at 3pm | "
        "3pm tomorrow | Thursday | thurs | Thrusday | tomorrow, Thursday | tomorrow the 4th | "
        "3/4 | in a day | tomorrow at half six | [Thursday] first thing",
        "2027-03-05": "Friday | on Friday | Fri. | this Friday | this coming Friday | Firday | "
        "Friday night | the day after tomorrow | day after [tomorrow] | "
        "the day after [tomorrow] | in two days | in a couple of days | Friday the 5th | "
        "Friday, March 5th, 2027 | Fri 5 Mar | Friday this week | by Friday | "
        "no later than Friday | two days from now | 2 days' time | in [two days] | "
        "for a week from [Friday] | [Friday], 3 people | [Friday] the 3rd floor | "
        "Friday at 10:30 | 5th March (Friday) | 2027-03-05T10:00",
        "2027-03-06": "in 72 hours | in three days | Sat | saterday | in 3 days time | "
        "three days from today",
        "2027-03-08": "Monday | next Monday | in 3 working days | Monday next",
        "2027-03-10": "Wednesday | wensday | in a week | a week today | a week from now | "
        "week from today | today week",
        "2027-03-11": "a week tomorrow | tomorrow week",
        "2027-03-12": "next Friday | Friday next week | next week Friday | "
        "next week on Friday | Friday of next week | Friday week | a week on Friday | "
        "the Friday after next | next [Friday] | [Friday] next week | next week, on [Friday] | "
        "a week on [Friday] | [Friday] week | [Friday] the 12th | Friday [the 12th] | "
        "next Friday the 12th | [Friday], March 12",
        "2027-03-14": "the 14th | 14th | the fourteenth | 14 March | March 14 | Mar. 14 | "
        "14th of March | March the 14th | 14 | the [14] | 14-Mar-2027 | 14mar27 | 3/14/27 | "
        "14/3 | 2027-03-14 | 2027/3/14 | 20270314 | 14.03.2027 | the 14th of this month | "
        "march fourteen | 03-14 | [the 14th] may work",
        "2027-03-15": "a week on Monday | a week from Monday | Monday week | "
        "Monday the week after next",
        "2027-03-17": "in a fortnight | in two weeks | two weeks from today | St Patrick's Day",
        "2027-03-21": "the twenty-first | March twenty first | twenty one March",
        "2027-03-26": "Good Friday | the last Friday of the month | last Friday in March",
        "2027-03-28": "Easter | Easter Sunday",
        "2027-03-31": "end of the month | the end of March | the last day of this month",
        "2027-04-01": "the 1st | first of the month | start of next month | beginning of April",
        "2027-04-03": "3rd of next month | in a month | [the 3rd] of next month | "
        "next month on the 3rd | April [3rd]",
        "2027-04-14": "Wednesday the 14th",
        "2027-05-03": "the first Monday in May | [the 3rd] of May | "
        "from [the 3rd] to the 7th of May | May 1st to [the 3rd] | [3]-7 May",
        "2027-07-04": "the Fourth of July | Independence Day",
        "2027-11-25": "Thanksgiving",
        "2027-12-24": "Christmas Eve | the day before Christmas | [Christmas] Eve | "
        "the Friday before Christmas",
        "2027-12-25": "Christmas | Xmas day | Dec 25 | 25/12 | decmber 25",
        "2027-12-31": "New Year's Eve | the end of the year",
        "2028-01-01": "New Year's Day | 1 Jan",
        "2028-02-29": "29 February | febuary 29th",
        "2028-03-02": "March 2nd | 2 March next year | March second twenty twenty-eight",
        "2027-03-02": "yesterday | last night | last Tuesday | this past Tuesday | "
        "Tuesday just gone | a day ago",
        "2027-03-01": "the day before yesterday | two days ago | a couple of days ago | "
        "[two days] ago | Monday 1 March",
        "2027-02-26": "last Friday | last [Friday] | Friday last week | [Friday] last week | "
        "Friday last",
        "2027-02-17": "two weeks ago | a fortnight ago | 2 weeks back | the Wednesday before last",
        "2026-12-25": "last Christmas | 25 December last year | last December 25th",
        "1985-06-12": "12 June 1985 | June twelfth nineteen eighty-five | "
        "the twelfth of June, nineteen eighty five | 6/12/85 | 12 June '85 | "
        "oh six twelve nineteen eighty five | [June 12], 1985 | 06121985 | "
        "the 12th of the 6th 1985",
        "2005-06-12": "June 12 two thousand and five | twelfth of June twenty oh five",
        None: "31 February | February 30th | 29 February 2027 | [the 31st] of February | "
        "the 32nd | 13/13 | next week | this weekend | March | mid March | soon | "
        "in a few days | Monday or Tuesday | Monday to Friday | 3-5 March | March 3 to 5 | "
        "Monday 5 March 2027 | tomorrow, Friday | not Friday | 3 days | 2027 | March 2027 | "
        "March twenty twenty seven | for [14] people | in 99999 years | money | the next day | "
        "in days | 3-4 | the second Friday",
    }
)
def test_date(resolve, words, expected):
    assert resolve("date", words).value == expected


@table(
    {
        "2027-03-01": "Monday | the 1st | March 1 | this Monday",
        "2027-02-24": "Wednesday",
        "2027-03-03": "the 3rd | 3 March",
        "2027-02-14": "the 14th | Valentine's Day",
        "2027-01-31": "the 31st",
        "2026-03-14": "14 March",
        "2027-03-12": "next Friday",
        "2027-03-04": "tomorrow",
        "1930-06-12": "6/12/30",
    }
)
def test_prefer_past(resolve, words, expected):
    assert resolve("date", words, prefer="past").value == expected


@table(
    {
        "2027-04-03": "3/4 | 03/04/2027 | 3.4.27 | 2027-04-03",
        "2027-12-25": "12/25 | 25/12",
        "2027-03-07": "Mother's Day | Mothering Sunday",
        None: "Labor Day",
    }
)
def test_the_locale_orders_day_and_month(resolve, words, expected):
    assert resolve("date", words, locale="en-GB").value == expected


@table(
    {
        "2027-05-14": "the 14th | make it [the 14th] | two days later | the Friday after | "
        "that Friday",
        "2027-05-13": "the next day | the day after",
        "2027-05-05": "a week earlier",
        "2027-03-05": "Friday",
        "2027-06-14": "14 June",
        "2027-03-14": "the 14th of this month",
    }
)
def test_after_a_date_in_may(resolve, words, expected):
    assert resolve("date", words, previous="2027-05-12").value == expected


def test_a_correction_keeps_a_distant_year_but_does_not_slip_into_the_past(resolve):
    assert resolve("date", "14 May", previous="1985-05-12").value == "1985-05-14"
    assert resolve("date", "1986", previous="1985-05-12").value == "1986-05-12"
    assert resolve("date", "the 1st", previous="2027-03-30").value == "2027-04-01"
    assert resolve("date", "the 14th", previous="dontcare").value == "2027-03-14"


def test_the_ends_of_months_and_of_the_calendar(resolve):
    assert resolve("date", "in a month", now=datetime(2027, 1, 31)).value == "2027-02-28"
    assert resolve("date", "tomorrow", now=datetime(9999, 12, 31)).value is None
    assert resolve("date", "next Monday", now=datetime(2027, 3, 7)).value == "2027-03-08"
    assert resolve("date", "in 1 working day", now=datetime(2027, 3, 6)).value == "2027-03-08"


@table(
    {
        "1954-04-18": "Easter 1954",
        "1981-04-19": "Easter 1981",
        "2008-03-23": "Easter 2008",
        "2038-04-25": "Easter 2038",
    }
)
def test_easter_in_its_odd_years(resolve, words, expected):
    assert resolve("date", words).value == expected


def test_bounds(resolve):
    assert resolve("date", "Friday", max="2027-03-05").value == "2027-03-05"
    assert resolve("date", "Saturday", max="2027-03-05").value is None


@table(
    {
        "2027-03-04": "tomorrow after lunch | tomorrow before 5 | tomorrow by 5pm | "
        "tomorrow from 9 to 5 | tomorrow at ten past three | tomorrow if possible | "
        "tomorrow would be great | tomorrow works for me, thanks | end of day tomorrow",
        "2027-03-05": "Friday at the latest | EOD Friday | close of business Friday | "
        "Friday brunch | Friday eve | Friday mid-morning | Friday onwards | through Friday | "
        "up to Friday | on or before Friday | effective Friday | beginning Friday | "
        "Friday before 12 March",
        "2027-03-03": "end of day | end of today",
        None: "after Friday | every Friday | asap",
    }
)
def test_a_time_or_remark_beside_the_day(resolve, words, expected):
    assert resolve("date", words).value == expected


@table(
    {
        "2027-03-06": "this Saturday coming | this upcoming Saturday | "
        "Saturday this weekend | this weekend on Saturday | the day after 5 March",
        "2027-03-13": "Saturday next weekend",
        "2027-03-19": "Friday in a fortnight",
        "2027-03-10": "this time next week | today next week",
        "2027-02-24": "this time last week",
        "2027-03-01": "the night before last",
        "2027-03-31": "month-end",
        "2027-06-03": "in 3 mos",
        "2027-03-05": "5thMarch | 48 hours from now",
        "2027-03-04": "in 24 hrs",
        "2027-03-03": "two hours ago | in half an hour",
        "2027-03-02": "ten hours ago",
        "2028-04-01": "next year on April 1st",
        "2027-05-09": "Mother's Day",
        "2027-06-20": "Father's Day",
        "2027-11-26": "Black Friday",
        "2028-02-29": "Pancake Day",
        None: "the week of March 8 | a week last Friday | 3 hours | an hour later",
    }
)
def test_idioms(resolve, words, expected):
    assert resolve("date", words).value == expected
