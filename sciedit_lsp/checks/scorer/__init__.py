"""The sentence scorer of Remse, Mesgar and Strube (2016): how likely is it that an editor would change a sentence?"""
