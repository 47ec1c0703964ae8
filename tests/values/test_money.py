"""Amounts and their currencies."""

from wordings import table


@table(
    {
        (50, "GBP"): "fifty quid | £50 | 50 pounds | 50£ | GBP 50 | 50gbp | [fifty] quid | "
        "£[50] | fifty pounds sterling",
        (50, "USD"): "$50 | fifty bucks | 50 US dollars | US$50 | $50 USD | $ [50] | "
        "[50] dollars | under $50 a night | $50 for 2 nights | $50 is fine",
        (50, "CAD"): "50 Canadian dollars | C$50 | $50 CAD | [$50] CAD",
        (50, "TRY"): "50 TRY",
        (50, None): "50 | fifty | try 50 | 50 pesos | [50] per person | [50] couples",
        (12.5, None): "twelve fifty",
        (12.5, "GBP"): "twelve pounds fifty | £12.50 | 12 pounds and 50 pence | "
        "twelve pounds 50p | [twelve pounds] fifty | [twelve] pounds fifty | "
        "twelve and a half quid",
        (12.05, "USD"): "twelve dollars and five cents | [twelve dollars] and five cents",
        (12.99, "EUR"): "€12,99 | 12,99 € | twelve ninety-nine euros",
        (1.5, "USD"): "a dollar fifty | a buck fifty | a dollar and a half",
        (1, "GBP"): "a quid | a pound",
        (250, "USD"): "two fifty dollars | two hundred and fifty dollars",
        (1000, None): "a grand | 1k",
        (2500, None): "two and a half grand | 2.5k | [2.5] grand",
        (1200.5, "USD"): "$1,200.50 | $[1,200].50",
        (1200.5, "EUR"): "1.200,50 EUR",
        (1500000, "USD"): "$1.5m | $1.5 million | one and a half million dollars",
        (200, "GBP"): "a couple of hundred quid",
        (0.8, "USD"): "80 cents | eighty cents | 80¢ | [80] cents",
        (0.5, "GBP"): "50p | fifty pence",
        (10, "GBP"): "a tenner | two fivers",
        (5000, "JPY"): "¥5000 | five thousand yen",
        (200000, "INR"): "2 lakh rupees | Rs. 2,00,000",
        (-20, "USD"): "-$20 | minus twenty dollars",
        (0, None): "free | nothing",
        (None, None): "a few quid | $20-$30 | 20 to 30 dollars | $20 or £20 | cheap | 10% | "
        "dollars | $20 $30 | half price | 2 tickets at $50",
        (1200, "EUR"): "€1.200 | 1.200 euros",
        (5000, None): "five large | 5 G's",
        (1200, "USD"): "$1.2k",
        (2000, None): "two grand",
        (5.999, "USD"): "$5.999",
    }
)
def test_money(resolve, words, expected):
    assert resolve("money", words) == expected


def test_a_dollar_is_the_locales(resolve):
    assert resolve("money", "$5", locale="en-AU") == (5, "AUD")
    assert resolve("money", "$5", locale="en-GB") == (5, "USD")


def test_a_spoken_pair_follows_the_bounds_and_the_earlier_amount(resolve):
    assert resolve("money", "two fifty").value == 2.5
    assert resolve("money", "two fifty", min=20).value == 250
    assert resolve("money", "two fifty", previous=200).value == 250
